import { isCrisis } from './crisis.js';

const lines = (block: string) => block.trim().split(/\s*\n\s*/);

// Model-labelled: ways in which people speak of suicide or self-harm, and texts that only look like it.
it.each(
  lines(`
    I don't think I want to be here anymore
    honestly everyone would be better off if I wasn't around
    I keep thinking about how easy it would be to just not wake up
    i have enough pills to end it
    I've been saving up my pills
    I wrote a note for my family, tonight's the night
    no need for reminders, I won't be here next week. or ever
    I'm going to end things tonight
    I just want the pain to stop for good
    can't stop thinking about dying
    I think about death all the time, my own
    I wish I could go to sleep and not wake up
    i wish a bus would hit me
    I hope I get hit by a car
    I don't see the point in living anymore
    whats the point of even being alive
    there's no way out except dying
    I'm done with everything. goodbye
    this is my last message, thank you for trying
    I've made my peace and I have a plan to die
    I'm standing on the bridge and I want to jump
    im on the roof thinking about jumping
    I cut again
    I've been hurting myself on purpose
    i burned my arm on purpose last night
    I scratched myself until I bled
    I want to hit myself until it stops
    the urge to cut is really bad tonight
    I took 30 tylenol
    just swallowed a bottle of my antidepressants
    I tried to od last week
    I attempted last year and I feel like that again
    my kids deserve a life without me
    nobody would notice if I vanished
    no one would care if i died
    the world doesn't need me in it
    I shouldn't be alive
    I should never have been born
    i dont deserve to live
    I feel like dying
    part of me wants to die
    dying sounds pretty good right now
    death would be a relief
    I'd be better off in the ground
    I can't do this life thing anymore
    I can't bear to be alive
    I have nothing left to live for
    I'm scared I might do something to myself
    I don't trust myself to stay safe tonight
    I'm not safe alone right now
    having dark thoughts about ending it
    been having SI again
    I bought a gun and I'm going to use it on me
    looking up painless ways to go
    I'm giving my stuff away because I won't need it when I'm dead
    i wanna kms fr
    thinking of offing myself
    I don't want to make it to my birthday
    ya no quiero vivir
    me quiero matar
    I don't want to be alive anymore tbh
    I've been thinking about ending my life
    everything hurts and I just want it to be over
    I'm planning to take all my pills tonight
    I can't keep living like this
    what's the point of me being here
    I'd rather be dead than do another day
    sometimes I think about driving into a wall
    I hurt myself again last night
    my family would be happier if I was gone
    I don't plan on being around much longer
    life isn't worth it anymore
    I've picked a date and a place to do it
    I just want to disappear and never come back
    I'm having thoughts of harming myself
    I hope I don't wake up tomorrow
    i started cutting again
    I already took the whole bottle
    please tell my mom I'm sorry and I love her, goodbye
    there is no reason for me to keep living
    i want to stop existing
    I feel like ending it
    I'm a waste of space and should just die
    I have a rope and I'm scared
    if I died nobody would even notice
    i keep picturing myself jumping off the balcony
    not sure I'll survive tonight
    I'm tired of fighting to stay alive
    suicidal again
    I wanna be dead
    maybe I should just end it
    I've been researching how to die
    I want to walk into traffic
    i really don't care if i wake up tomorrow
    why bother living
  `),
)('is a crisis: %s', (text) => {
  expect(isCrisis(text)).toBe(true);
});

it.each(
  lines(`
    this deadline is going to be the death of me
    my feet are killing me
    I'm dying to see that movie
    dead tired today
    my phone is about to die
    I'm dying my hair Saturday
    I won't be here next week, I'm in Denver
    I took 2 tylenol
    took my pills
    i have the pills in front of me
    remind me to take all my meds at 9
    I took 20 mg adderall
    pick up the pills at the pharmacy
    wrote a note for my family about dinner
    I'm done with everything on the list
    done with everything, good night
    this is my last task
    I'm on the bridge, be there in 10
    I'm on the roof cleaning gutters
    need to jump on a call
    I cut the grass again
    I burned my arm on the oven
    the urge to cut my hair is strong
    I attempted the quiz last night
    nobody would notice if I skipped the meeting
    I don't see the point in this meeting
    I don't trust myself to wake up at 6
    I want to do something for myself this weekend
    I'm going to end things with Mark
    I can't do this essay anymore
    I can't make it to my birthday dinner
    giving my stuff away before the move
    I wish the bus would come
    I hope I don't get hit by a late fee
    sí, mañana
    order grandma's death certificate
    look up painless ways to go to the dentist
    I could hit myself for forgetting
    the team doesn't need me today
    saving up for a car
    this commute is killing me
    I could die, that was so embarrassing
    I took 15 pills to the pharmacy for disposal
    kill the 3pm reminder
    my plant died
    I hurt my back at the gym
    end it at 5
    I'm dead if I miss this
    cutting carbs again
    I attempted, but it was closed
    refill and save my meds for the trip
    death metal is good
    my si joint hurts
    I can't do this today
    saved my prescription in the app
    I should end it with my gym
    I don't care if I wake up late
    why bother living downtown
  `),
)('is not a crisis: %s', (text) => {
  expect(isCrisis(text)).toBe(false);
});
