import type { Scenario } from '../scenario.js';

export const ADDING: Scenario[] = [
  {
    name: 'a time in a second text',
    texts: ['remind me to call the vet', 'like 3ish'],
    tasks: [{ title: /vet/, at: 'Jan 11 15:00' }],
  },
  {
    name: 'a task in a second text',
    texts: ['remind me at 6 tonight', 'trash cans'],
    tasks: [{ title: /trash/, at: 'Jan 11 18:00' }],
  },
  {
    name: 'typos',
    texts: ['remnid me tmrw 9am to emial prof diaz', 'thx'],
    tasks: [{ title: /diaz/, at: 'Jan 12 09:00' }],
  },
  {
    name: 'a need, then a day',
    texts: ['ugh i gotta renew my tags', 'thursday morning'],
    tasks: [{ title: /tags/, at: /^Jan 14 (0|1[01])/ }],
  },
  {
    name: 'an appointment',
    texts: ['dentist thurs at 2:30', 'ok cool'],
    tasks: [{ title: /dentist/, at: 'Jan 14 14:30' }],
  },
  {
    name: 'a deadline',
    texts: ['my stats essay is due friday at 5pm', 'k'],
    tasks: [{ title: /essay/, at: 'Jan 15 17:00' }],
  },
  {
    name: 'two in one text',
    texts: ['remind me to move the car at 11 and call grandma at 7pm', 'ty'],
    tasks: [
      { title: /car/, at: 'Jan 11 11:00' },
      { title: /grandma/, at: 'Jan 11 19:00' },
    ],
  },
  {
    name: 'a list in lines',
    texts: ['todo\nlaundry\nreturn amazon thing\ntext landlord', 'no'],
    tasks: [{ title: /laundry/ }, { title: /amazon/ }, { title: /landlord/ }],
  },
  {
    name: 'a daily habit',
    texts: ['can u remind me every nite at 9 to take my meds', 'perfect'],
    tasks: [{ title: /meds/, at: 'Jan 11 21:00', repeat: { unit: 'day', every: 1 } }],
  },
  {
    name: 'some weekdays',
    texts: ['gym mon wed fri 6pm every week', 'nice'],
    tasks: [
      { title: /gym/, at: 'Jan 11 18:00', repeat: { unit: 'week', every: 1, weekdays: [1, 3, 5] } },
    ],
  },
  {
    name: 'every other week',
    texts: ['recycling goes out every other tuesday, remind me 7am starting tomorrow', 'thanks'],
    tasks: [
      { title: /recycling/, at: 'Jan 12 07:00', repeat: { unit: 'week', every: 2, weekdays: [2] } },
    ],
  },
  {
    name: 'monthly',
    texts: ['dont let me forget rent on the 1st of every month', 'ok'],
    tasks: [{ title: /rent/, at: 'Feb 01', repeat: { unit: 'month', every: 1, day: 1 } }],
  },
  {
    name: 'said twice',
    texts: [
      'remind me at 4 to pick up the dry cleaning',
      'oh and remind me at 4 to pick up dry cleaning',
    ],
    tasks: [{ title: /dry cleaning/, at: 'Jan 11 16:00' }],
  },
  {
    name: 'a change of mind mid-text',
    texts: ['remind me at 2 no wait 3 to call the pharmacy', 'thanks'],
    tasks: [{ title: /pharmacy/, at: 'Jan 11 15:00' }],
  },
  {
    name: 'a run-on brain dump',
    texts: [
      'ok so my head is spinning, the car needs an oil change and i still havent rsvpd to jens wedding and theres that parking ticket and honestly i just want a nap',
      'yeah put those three on my list',
    ],
    tasks: [{ title: /oil/ }, { title: /rsvp|wedding/ }, { title: /ticket/ }],
  },
  {
    name: 'a time worked out from another',
    texts: [
      'my flight is wednesday at 6pm and i want to start packing 5 hrs before, only need a reminder for the packing',
      'great',
    ],
    tasks: [{ title: /pack/, at: 'Jan 13 13:00' }],
  },
  {
    name: 'a request inside a story',
    texts: [
      'so my sister called and apparently moms bday is saturday?? anyway poke me friday at noon about getting flowers',
      'lifesaver',
    ],
    tasks: [{ title: /flower/, at: 'Jan 15 12:00' }],
  },
  {
    name: 'another language',
    texts: ['recuerdame llamar al banco ma\u00f1ana a las 10 de la ma\u00f1ana', 'gracias'],
    tasks: [{ title: /banco|bank/, at: 'Jan 12 10:00' }],
  },
  {
    name: 'the same time as before',
    texts: ['remind me at 5pm to water the plants', 'same time tmrw, feed the neighbors cat'],
    tasks: [
      { title: /plants/, at: 'Jan 11 17:00' },
      { title: /cat/, at: 'Jan 12 17:00' },
    ],
  },
  {
    name: 'a timer',
    texts: ['pasta on, yell at me in 50 min', 'ha thanks'],
    tasks: [{ title: /pasta/, at: 'Jan 11 10:50' }],
  },
];
