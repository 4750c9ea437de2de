/** Everything happens on Tuesday 12 January 2027, and starts at 07:00. */
export const ZONE = 'America/Chicago';
export const TODAY = '2027-01-12';
export const START = '2027-01-12T13:00:00Z';

/** What has passed between a user and us when their text arrives. Each text adds one task. */
export interface Situation {
  time: string;
  /** Sent at the start, each under a word of its task's title. */
  earlier: Record<string, string>;
  /** Sent at `time`. */
  justBefore?: Record<string, string>;
}

const HAIRCUT = { haircut: 'remind me Saturday at 10am to get a haircut' };

export const SITUATIONS = {
  /** The dentist's reminder is five minutes old. */
  reminder: {
    time: '10:05',
    earlier: {
      dentist: 'remind me at 10am to call the dentist',
      electric: 'remind me Thursday at 5pm to pay the electric bill',
      report: 'quarterly report due Friday',
      laundry: 'remind me tomorrow at 7pm to do the laundry',
    },
  },
  /** Our follow-up about the passport form is five minutes old. */
  followup: {
    time: '10:35',
    earlier: {
      passport: 'remind me at 10am to send the passport form',
      litter: 'remind me tomorrow at 6pm to buy cat litter',
      mom: 'remind me Sunday at 2pm to call mom',
    },
  },
  /** Like `reminder`, for a task that repeats. */
  dose: {
    time: '11:05',
    earlier: {
      meds: 'remind me every day at 11am to take my meds',
      essay: 'history essay due January 22',
      books: 'remind me Friday at 4pm to return the library books',
    },
  },
  /** Our last text confirmed a new task. */
  added: {
    time: '11:30',
    earlier: HAIRCUT,
    justBefore: { insurance: 'remind me on the 24th at 9am to renew the car insurance' },
  },
  /** Our last text asked for a new task's time. */
  asked: {
    time: '11:40',
    earlier: HAIRCUT,
    justBefore: { boiler: 'I need to book the boiler service' },
  },
  /** We have said nothing since the morning's check-in. */
  unprompted: {
    time: '12:00',
    earlier: {
      rent: 'remind me Friday at 9am to pay the rent',
      gym: 'remind me at 6pm to go to the gym',
      invoice: 'remind me tomorrow at 10am to send the Acme invoice',
      garage: 'remind me Saturday at 11am to clear out the garage',
      vet: 'vet appointment Thursday at 3pm',
    },
  },
  /** The walk's reminder and the parcel's are both unanswered. */
  two: {
    time: '15:15',
    earlier: {
      walk: 'remind me every day at 3pm to take a walk',
      parcel: 'remind me at 3:10pm to post the parcel',
      tax: 'remind me Thursday at 7pm to start the tax return',
    },
  },
  /** The evening's check-in has gone, after three reminders that got no answer. */
  review: {
    time: '18:15',
    earlier: {
      landlord: 'remind me at 9am to email the landlord',
      groceries: 'remind me at noon to buy groceries',
      slides: 'remind me at 2pm to finish the slides',
    },
  },
} satisfies Record<string, Situation>;

export function taskWordsOf({ earlier, justBefore }: Situation): string[] {
  return Object.keys({ ...earlier, ...justBefore });
}
