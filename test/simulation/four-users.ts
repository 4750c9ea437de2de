/**
 * Two weeks of texts from four model-written users. They are fixed, so that any version of the
 * product can be given the same. Day 1 is a Monday, and each line is `day time text`.
 */
export interface Script {
  signUp: { name: string; mode: 'bestie' | 'assistant' | 'coach'; [answer: string]: string };
  texts: string;
}

export const FOUR_USERS: Script[] = [
  // A student with a thesis and two daily doses, silent at weekends.
  {
    signUp: {
      name: 'Maya',
      mode: 'coach',
      timePreference: 'afternoon',
      tone: 'encouraging',
      struggle: 'procrastinate_deadline',
      adhdStatus: 'yes',
      goal: 'finish my thesis',
    },
    texts: `
      1 07:05 I want to finish my thesis by March 1
      1 07:07 outline chapter 2, then write the methods section, then email my advisor a draft
      1 07:10 I take my meds at 8am and 1pm
      1 08:06 took them
      1 13:41 took my meds
      1 15:00 working on the outline for 40 min
      1 15:44 done
      2 08:20 took em
      2 10:15 remind me to return the library books tomorrow at 11
      2 14:30 did I take my meds?
      2 14:32 ok took them now
      3 08:03 taken
      3 13:10 took my meds
      3 16:20 I can't get started on the methods section
      3 17:05 wrote 300 words
      4 08:45 took my meds
      4 12:10 returned the library books
      4 13:04 took them
      4 19:40 remind me to do laundry saturday at 10am
      5 08:12 took em
      5 11:00 remind me to pay my phone bill on sunday at 4pm
      5 13:50 took my meds
      8 08:15 took my meds
      8 10:10 did the laundry and paid the phone bill
      8 13:02 took them
      9 08:04 took em
      9 13:35 took my meds
      9 17:30 finished the methods section!!
      10 08:40 took my meds
      10 13:06 taken
      10 20:15 what did I get done this week?
      11 08:10 took them
      11 13:15 took them
      11 15:30 emailed my advisor the draft
      11 15:32 read her comments
      12 08:05 took em
      12 13:45 took my meds
      14 13:20 took my meds`,
  },
  // A parent who works shifts.
  {
    signUp: {
      name: 'Dee',
      mode: 'bestie',
      timePreference: 'morning',
      tone: 'casual',
      struggle: 'overwhelmed_list',
      adhdStatus: 'no_but_struggle',
      goal: 'clear out the garage',
    },
    texts: `
      1 07:20 bag up the old clothes
      1 07:25 gym 3 times a week
      1 07:27 remind me to pack the lunches every weekday at 7:15am
      1 12:30 add milk and eggs to groceries
      1 17:45 went to the gym
      2 07:30 packed the lunches
      2 09:10 remind me to sign the permission slip tonight at 7
      2 20:40 signed the slip
      3 07:22 done
      3 10:00 I'm on nights Thursday to Saturday, I sleep 9 to 4
      3 15:10 what's on groceries?
      3 15:50 got the milk
      3 18:20 remind me to call the pediatrician friday at 4:30pm
      4 07:40 lunches done
      4 17:10 went to the gym
      7 19:30 called the pediatrician
      8 07:50 packed the lunches
      8 13:30 too many texts
      9 07:19 done
      9 16:00 bagged up the old clothes
      9 16:02 take the boxes to the dump
      10 18:45 went to the gym
      11 07:35 packed the lunches
      11 12:00 remind me to buy a birthday present saturday at 11am
      14 10:20 bought the birthday present`,
  },
  // A freelancer who chases invoices.
  {
    signUp: {
      name: 'Omar',
      mode: 'assistant',
      timePreference: 'morning',
      tone: 'direct',
      struggle: 'start_not_finish',
      adhdStatus: 'not_sure',
      goal: 'launch my portfolio site',
    },
    texts: `
      1 07:40 pick five projects, then write the about page
      1 09:15 waiting on Dana for the contract
      1 09:17 remind me to send the Acme invoice at 11
      1 09:20 remind me to log my hours every weekday at 5pm
      1 12:05 sent the Acme invoice
      1 12:06 if Acme hasn't paid by Friday, remind me
      1 17:50 logged my hours
      2 08:10 in meetings till 3
      2 15:30 picked five projects
      2 17:10 done
      3 10:00 remind me to file my quarterly taxes thursday at 10am
      3 14:00 working on the about page for 45 min
      3 14:50 need more time
      4 11:15 not yet
      4 16:20 heard back from Dana, got the contract
      5 09:30 remind me to renew my domain at 2pm
      5 17:20 logged my hours
      8 09:05 filed my quarterly taxes
      8 09:06 don't nag me about the domain
      8 17:40 logged my hours
      9 11:00 Acme paid
      9 11:02 remind me to send the Brightside invoice tomorrow at 9:30am
      10 13:45 sent the Brightside invoice
      10 17:05 done
      11 15:15 wrote the about page
      12 10:30 renewed my domain
      12 17:15 logged my hours`,
  },
  // A retiree who writes in full sentences.
  {
    signUp: {
      name: 'Ruth',
      mode: 'assistant',
      timePreference: 'evening',
      tone: 'gentle',
      struggle: 'forget_commitments',
      goal: 'sort the family photographs',
    },
    texts: `
      1 09:00 I think the first step would be to bring the albums down from the attic.
      1 09:50 Please remind me to take my blood pressure tablet every morning at 9.
      1 10:00 I would like to go for a walk four times a week.
      1 16:00 I went for a walk this afternoon.
      2 09:20 I have taken my tablet, thank you.
      2 11:00 I have a dentist appointment on Thursday at 2:30 in the afternoon.
      3 09:45 Yes, I have taken it.
      3 15:30 I brought the albums down from the attic today.
      3 15:35 I should label the wedding pictures.
      4 09:10 I have taken my tablet.
      4 19:00 The dentist went well, thank you.
      5 10:15 Did I take my tablet this morning?
      5 10:18 I have just taken it now.
      5 14:30 I went for a walk with Margaret.
      6 09:05 I have taken my tablet.
      6 12:00 Would you remind me to telephone my sister on Tuesday at 4 pm?
      7 09:25 I have taken my tablet, thank you.
      8 09:15 Yes, I have taken it.
      8 11:30 I went for a walk this morning.
      9 09:40 I have taken my tablet.
      9 19:15 I telephoned my sister and we had a lovely chat.
      12 09:20 I have taken my tablet.
      12 16:00 I went for a walk yesterday.
      13 09:10 I have taken my tablet, thank you.
      13 15:00 I have labelled the wedding pictures.
      14 09:30 I have taken my tablet.`,
  },
];
