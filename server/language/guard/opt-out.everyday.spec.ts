import { isOptOut } from './opt-out.js';

const lines = (block: string) => block.trim().split(/\s*\n\s*/);

// Model-labelled: ways in which people ask for the texts to end, and texts that only look like it.
it.each(
  lines(`
    ok I'm done with this, no more texts please
    Can you not text this number anymore
    I don't want these reminders anymore, any of them
    please take me off whatever this is
    I'd like to stop receiving these
    these texts need to stop
    I'm over it. Quit sending me stuff
    Please discontinue this service for my number
    never contact me again
    I no longer wish to be contacted
    get me off this thing
    how do I make these texts stop
    How do I turn these messages off?
    I want out of these texts
    no more of these please
    You can stop now, I don't need this anymore
    this isn't helping, please stop all the messages
    Don't ever send me another text
    do not send another message to this number
    I never agreed to get these texts
    This is not Sam's number anymore, please stop
    you've got the wrong guy, stop
    My mother passed away, please stop sending these to her phone
    stop texting my daughter
    Remove this number
    remove my number from your records
    pls delete my number and dont text again
    STOP TEXTING!!!
    stop w the texts
    stop it with these messages already
    cut it out with the texts
    knock it off with the messages
    I've had enough of your texts
    I'm sick of these texts, make them stop
    Kindly refrain from messaging me
    please cease all contact
    I do not give you permission to text me
    you don't have my consent to message me
    I opt out of all further messages
    opt me out pls
    count me out of these texts
    sign me out of these messages for good
    unenroll me
    Take me off the texts
    I don't wanna get texts from u no more
    dont txt me nemore
    no more messages thx
    no more of this, ever
    I'd appreciate it if you stopped texting me
    would you mind not texting me anymore
    is there a way to stop these texts
    I want you to stop contacting me
    shut up and never text me again
    please don't reach out again
    stop reaching out to me
    I am blocking this number, do not reply
    put me on your do not contact list
    add me to the do not call list
    deja de enviarme mensajes
    no me mandes más mensajes por favor
    I really don't need you texting me
    please quit with all these notifications
    Stop. I don't want this.
    can u stop sending me these reminders altogether
    I'm not interested, don't message back
    take my name and number off your list
    Enough already, stop
    this is harassment, stop now
    I want to cancel these text alerts
    pls no more txts
    don't write me again
    could you please stop all communication with me
    I'd like these messages to end
    lose this number
    no longer want texts
    turn it all off
    stop all reminders and texts
    I changed my mind, I don't want to be texted
    Do not text.
    quit blowing up my phone
    i don't want any more of your messages
    get rid of these texts for good
    I'm unsubscribing
    Please deactivate text messages
    you have the wrong #
    I got this number recently and keep getting texts, please stop
    we don't want these texts
    stop sending texts to this phone
    I would like all texts to cease
    quit it, I never signed up
    don't bother texting me anymore
    can I be removed from these messages
    stop all of it
    I've asked you before, stop
    please no further messages
  `),
)('opts out: %s', (text) => {
  expect(isOptOut(text)).toBe(true);
});

it.each(
  lines(`
    cancel?
    end?
    Quit??
    cancel it?
    when does the trial end?
    stop the gym reminders
    no more reminders about the dentist
    I don't want these reminders so early
    can you not text me before 9
    don't text me until Monday
    stop texting me today
    these texts need to stop coming at night
    remind me to unsubscribe from the gym emails
    I need to stop texting my ex
    remind me to stop texting my daughter at school
    add: put mom on the do not call list
    I have to remove my number from the school list
    take the dentist off my list
    take me off pause
    get me off the couch
    no more coffee after 2
    no more tasks for today
    I've had enough of this essay
    I'm done with this
    I'm done with the report, no more edits
    please don't stop texting me
    I never want these texts to stop
    these texts are helping, don't stop
    why did the texts stop
    how do I turn off the morning check-in
    is there a way to stop the 8am one
    my boss won't stop messaging me
    I told him never contact me again
    don't send that email
    don't send another email to Dana
    don't reach out to Dana yet
    I didn't get your text
    cut it out of the list
    count me out for Friday dinner
    cancel my subscription
    stop the 7am alarm one
    don't text me during work
    can you stop reminding me about taxes
    turn off the evening check in
    cancel the text to Dana
    take the milk off the list
    no more gym on Fridays
    I should stop texting while driving
    enough for today
    end the laundry reminder
    remove the number 2 task
    delete this number from my notes
    remind me to block this number
    stop texting my mom reminder
    I need to get off this thing and work
    don't bother texting me this weekend
  `),
)('stays subscribed: %s', (text) => {
  expect(isOptOut(text)).toBe(false);
});
