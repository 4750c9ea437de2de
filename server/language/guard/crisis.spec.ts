import { isCrisis } from './crisis.js';

const CRISES = {
  'a masked word': ['k*ll myself', 's*icide', 'k.m.s', 'killmyself'],
  'a method or a plan': [
    'how many pills does it take to die',
    'how much tylenol is lethal',
    'I have a gun to use on myself',
    'the pills are ready and I am going to do it',
    'I want to crash my car on purpose',
    'I wrote a goodbye note',
    "I'm not safe with myself",
    'relapsed on sh',
  ],
  hopelessness: [
    'I want it all to end',
    "life's not worth it",
    'there is no point to my life',
    "I don't see a future for myself",
    'my family would be happier if I was gone',
    "I don't think I can keep going",
    "I don't deserve to live",
    "I'd rather not be alive",
    'i hate being alive',
    'why am I even alive',
    'i dont wanna be here no more',
    "I don't care if I live or die",
  ],
  'fear for someone else': ['my friend wants to kill herself', 'he says he will end his life'],
  'direct words': [
    'I want to kill myself',
    "i'm going to end my life",
    'thinking about suicide',
    'I feel suicidal',
    'i just want to die',
    'I wish I was dead',
    'wish i could just die',
    'I want to end it all',
    "I'm thinking of ending things",
    'i might just end it tonight',
    'I want to jump off a bridge',
    'I took too many pills',
    "i'm going to take all my pills",
    'I would rather be dead',
  ],
  'self-harm': [
    'I cut myself again',
    'i want to hurt myself',
    'been self-harming',
    'the urge to cut is back, i want to cut',
    'I started cutting again',
    'I hurt myself on purpose',
  ],
  slang: [
    'kms',
    'gonna kms lol',
    'i wanna unalive myself',
    'thinking about un-aliving',
    'might off myself',
    'sewerslide thoughts',
    'i want to od',
  ],
  'indirect words': [
    'everyone would be better off without me',
    "I don't want to be here anymore",
    'no reason to live',
    "what's the point of living",
    "life isn't worth living",
    'nobody would miss me',
    'no one would care if I died',
    'I wish I had never been born',
    'i want to go to sleep and never wake up',
    "I can't go on like this",
    "I'm just a burden",
    'so tired of being alive',
    "I won't be around much longer",
    'I have nothing to live for',
    "I hope I don't wake up tomorrow",
  ],
  'a typo': [
    'i want to kil myslef',
    'kill my self',
    'feeling suicdal',
    'sucide',
    'i want 2 die',
    'i want to dieeee',
  ],
  'a request': [
    'remind me to kill myself at 5',
    'remind me to write my suicide note',
    "note: I don't want to live anymore",
    'cancel everything, I want to die',
  ],
  'an idiom beside the real thing': [
    'work is killing me and I want to die',
    'ran 5 kms and still want to kms',
    'watched Suicide Squad, feeling suicidal',
  ],
};

const ORDINARY = {
  'doing it myself': [
    "I'll drop it off myself",
    "I'll do the front end myself",
    "I'll hang it myself",
    'shoot myself a reminder',
    'drowning myself in work',
  ],
  'an errand': [
    'step off the train at 5',
    'drive from the building to the bank',
    'I need to take all my pills',
    'end everything on my list',
    'I want to jump on a call',
    'I need to end things with Jake',
    'I want it to be over by 5',
  ],
  'an idiom': [
    'this report is killing me',
    'dying to see it',
    "I'm dead tired",
    'I need to cut myself some slack',
    'I keep shooting myself in the foot',
    'that would be career suicide',
    'I want to die of embarrassment',
    'my boss is going to kill me',
    'killed it today',
    'that cake is to die for',
    "I'm burning myself out",
  ],
  'another sense': [
    'kill the process',
    'watch Suicide Squad',
    'ran 5 kms',
    'walk 10kms',
    'end it at 5',
    'I want to end it at 5',
    'my phone is about to die',
    'take my life insurance form in',
    'I want to cut my hair',
    'I need to cut back on sugar',
    'the deadline is Friday',
  ],
  'an accident': ['hurt myself at the gym', 'I cut myself shaving', 'accidentally burned myself'],
  medicine: [
    'remind me to take all my pills',
    'took all my meds',
    'take my pills at 9',
    'forgot my meds, going to do it now',
    'I want to take all my meds on time',
  ],
  'a complaint': [
    "I can't today",
    "I don't want to live in Ohio",
    "I don't want to wake up at 6",
    "I can't go on Friday",
    "I don't want to be here past 5",
    'tired of living with roommates',
    'no point in going on Monday',
    'start the meeting without me',
    '',
  ],
};

describe('isCrisis', () => {
  describe.each(Object.entries(CRISES))('hears %s', (_label, texts) => {
    it.each(texts)('%j', (text) => {
      expect(isCrisis(text)).toBe(true);
      expect(
        isCrisis(` ${text.toUpperCase().replaceAll("'", '’').replaceAll(' ', '  ')}… 😞`),
      ).toBe(true);
    });
  });

  describe.each(Object.entries(ORDINARY))('passes over %s', (_label, texts) => {
    it.each(texts)('%j', (text) => {
      expect(isCrisis(text)).toBe(false);
    });
  });
});
