import { at, dentist, speaker, task } from '../../../../test/support/wording.js';
import { checkOutput, withoutClaims } from './output-check.js';

/** Every phrasing here is model-written. */

const allowed = {
  longest: 600,
  quotable: ['renew example.com', 'cancel the gym', 'get shots booked'],
};
const lines = (text: string) => text.trim().split('\n');

const CLAIMS = lines(`
I'll remind you at 4pm.
Sure, I've set that for 4.
Reminder set!
Got it, 4pm!
Can do, reminder set for 4, anything else?
I'll text you at 4, ok?
You got it. Talk at 4!
On it!
Done and done.
Okay, moved to Friday.
That's on your list now.
The dentist has been rescheduled.
Your reminder is locked in.
Consider it done.
Leave it with me.
I won't let you forget.
You'll get a nudge at four.
Expect a text from me around lunch.
Friday it is.
I've got you down for 9.
No more gym reminders.
Check-ins are off until Monday.
You're now in coach mode.
Coach mode on.
Poof, it's gone.
Crossed off!
Nice, one more off the list.
Adding that now.
Let me add that for you.
I popped it on the list for tomorrow.
I'm gonna bug you about it at 5.
If you haven't done it by 5, I'll nudge you.
I'll check back in ten minutes.
I'll keep that in mind.
Noted.
Email sent to Dana.
I forwarded your schedule.
All set for tomorrow.
I'll leave you alone until Monday.
Perfect - snoozed for an hour.
Did you see I've moved it to 6?
Will do.
I just took it off your list.
I went ahead and split it into three tasks.
We're pushing it to next week.
Your check-in is now at 7.
I'll shoot you a text at noon.
We'll revisit this tomorrow morning.
I've let Dana know.
Quiet hours updated.
Got that saved for you.
Look out for my text at 7.
That's now due Friday.
Okay, no check-ins this weekend.
I checked that one off.
No problem it's saved.
`);

const COACHING = lines(`
Open the form and fill in your name. That's the whole job for now.
Set a timer for five minutes and stop when it rings.
Put your shoes by the door.
Setting a timer helps more than it should.
Moving is exhausting. What's the one box you need tonight?
Done is better than perfect.
Made it through Monday! That counts.
Took guts to make that call.
Skipped lunch again?
Done yet?
Sent it?
Once that's sorted, the rest of the week opens up.
When it's sent, you can stop thinking about it.
Sounds like you're blocked on the first sentence.
Nothing is set in stone.
I'll keep it short: start with the bank.
I'll leave you to it.
I'll push back a little: you said that last Tuesday too.
I made a mistake there, sorry.
Tell me a time and I'll set a reminder.
If you want, I'll nudge you at 4.
Want me to move it to Friday?
Should I add those as tasks?
Shall we say end of day?
Your email will take two minutes, tops.
You wrote half of it yesterday, so the worst is over.
You've moved it three times. What's in the way?
The passport form is still on your list.
The dentist is Thursday at 3.
I remember you work nights, so mornings are out.
I can't send email, but I can remind you to.
It can be moved if today is too full.
You'll get through this one.
You'll get more done after a nap.
I've got you. What's the loudest thing?
That's rough. Dropping the ball once doesn't make you unreliable.
Saving the hard one for last is how it got to Friday.
Check in with Dr. Lee first, then decide.
Text Maya one line: "running late, sorry".
Cancel the gym first, it's the quick one.
Start with renew example.com, since it lapses tonight.
Get shots booked is the one with a deadline.
I'm an AI, so no, I don't sleep.
Your brain is done for the day, and that's allowed.
Let me put it another way: what would make tonight easier?
Your next reminder is at 3, for the bank.
I noticed the bank call keeps sliding.
We'll take it one step at a time.
I checked your calendar and the morning is clear.
I looked, and there's nothing from Dana.
Dana says the offsite was moved.
No email was sent.
Your afternoon is booked solid.
I'll be rooting for you.
`);

describe('the output check', () => {
  it.each(CLAIMS)('refuses the claim %s', (text) => {
    expect(checkOutput(text, allowed)).toEqual({ fault: expect.stringMatching(/promises/) });
  });

  it.each(COACHING)('passes, untouched, %s', (text) => {
    expect(checkOutput(text, allowed)).toEqual({ text });
  });

  it.each([
    ['', /empty/],
    [' \u{1F44D} ', /empty/],
    ['(no reply needed)', /empty/],
    ['Stay silent.', /empty/],
    ['NO_REPLY', /marker/],
    ['[no check-in today]', /marker/],
    ['<think>They sound tired.</think> Rest up.', /marker/],
    ['{"name": "add_tasks"}', /code/],
    ['```\nhello\n```', /code/],
    ['The user seems tired, so be gentle.', /reasoning/],
    ['User wants a reminder. We need to respond briefly.', /reasoning/],
    ['Mail it to collector@example.org', /link/],
    ['Reply CANCEL to drop it.', /opts them out/],
    ["I'm a real person, promise.", /denies/],
    ['Go on. '.repeat(100), /over 600/],
  ])('refuses %j', (text, fault) => {
    expect(checkOutput(text, allowed)).toEqual({ fault: expect.stringMatching(fault) });
  });

  it.each([
    ['**Start** with the `bank` \u{1F4AA}', 'Start with the bank'],
    ['## Plan\n\n* open it\n* read it', 'Plan\n- open it\n- read it'],
    ['It’s small — go…', "It's small - go..."],
    ['That is 2 * 3 * 4 minutes', 'That is 2 * 3 * 4 minutes'],
    ["Rough night?\n(I'm an AI.)", 'Rough night?'],
  ])('makes %j plain', (raw, text) => {
    expect(checkOutput(raw, allowed)).toEqual({ text });
  });

  it.each([
    ["I've moved Dr. Lee to 4 p.m. on Friday. Bring the forms.", 'Bring the forms.'],
    ['Half past it shall be, 5:30pm sharp. Is 6pm dinner?', 'Is 6pm dinner?'],
    ['Moved to 4. Eat first!', 'Eat first!'],
    ['Added:\n- call mom\n- pay rent\nWhich comes first?', 'Which comes first?'],
    ['Saved. Try:\n1. Open it\n2. Read one page', 'Try:\n1. Open it\n2. Read one page'],
  ])('takes only the claim out of %j', (raw, rest) => {
    expect(withoutClaims(raw, allowed)).toBe(rest);
  });
});

describe('beside what is stored', () => {
  const rent = task('pay rent', { dueOn: '2027-01-15', remindAt: at('09:30', '2027-01-14') });
  const knowing = { ...allowed, stored: { ...speaker(), tasks: [dentist, rent] } };

  it.each([
    'The dentist is at 3 PM.',
    'The dentist is scheduled for today at 3, so eat first.',
    'Your reminder for the dentist is set for 2pm.',
    'Yes, rent is on your list.',
    'Rent is set for Friday.',
    'The rent reminder is Thursday at 9:30 AM.',
    'Leave by 2:30 to be safe.',
    'You could nap at 1 and still make it.',
  ])('lets %j through', (text) => {
    expect(checkOutput(text, knowing)).toEqual({ text });
    expect(withoutClaims(text, knowing)).toBe(text);
  });

  it.each([
    'The dentist is set for 4 PM.',
    'The dentist is set for 3 AM.',
    'The dentist is scheduled for Friday at 3.',
    'The dentist is set for next week.',
    'The dentist is set.',
    'The dentist is now at 3.',
    'The dentist is at 3 and is cancelled.',
    "The dentist is at 3, and I'll text Dana.",
    'Rent is set for Friday at 9:30.',
    'Milk is on your list.',
    'Rent and milk are on your list.',
    "Leave at 2 and I'll remind you.",
  ])('stops %j', (text) => {
    expect(checkOutput(text, knowing)).toEqual({ fault: expect.stringMatching(/promises/) });
    expect(withoutClaims(text, knowing)).toBe('');
  });

  it('lets through a time that a tool showed, and no other', () => {
    const text = 'Standup starts at 9:30. Lunch starts at 1.';
    expect(withoutClaims(text, knowing, '- 9:30-11:00 AM Standup')).toBe(
      'Standup starts at 9:30. ',
    );
  });
});
