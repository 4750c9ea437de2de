import type { LocalDate, LocalTime } from '../../common/contracts/local-time.js';
import type { Voice } from '../../server/language/wording/voice.js';
import { instantAt } from '../../server/platform/local-time.js';
import { newTask } from '../../server/tasks/new-task.js';
import type { Task } from '../../server/tasks/task.entity.js';
import type { Speaker } from '../../server/language/wording/speaker.js';

/** A Tuesday. */
export const TODAY = '2027-01-12';
const ZONE = 'America/New_York';

export const VOICE: Voice = {
  name: 'Maya Chen',
  mode: 'assistant',
  tone: null,
  struggle: null,
  adhdStatus: null,
};

export function at(time: LocalTime, date: LocalDate = TODAY): Date {
  return instantAt(date, time, ZONE);
}

/** A task whose id is its title, so that prompts are easy to read. */
export function task(title: string, fields: Partial<Task> = {}): Task {
  return newTask({ id: title, profileId: 'profile', title, createdAt: at('07:00'), ...fields });
}

export function speaker(fields: Partial<Speaker> = {}): Speaker {
  return {
    voice: VOICE,
    now: at('10:00'),
    zone: ZONE,
    country: 'US',
    seed: 0,
    textCount: 0,
    isPaying: false,
    accessUntil: null,
    payLink: 'https://example.com/pay?c=0123456789abcdef',
    product: {
      name: 'Followthrough',
      supportContact: 'help@example.com',
      url: 'https://example.com',
    },
    ...fields,
  };
}

export const dentist = task('dentist', {
  isAppointment: true,
  dueOn: TODAY,
  dueAt: at('15:00'),
  remindAt: at('14:00'),
});
