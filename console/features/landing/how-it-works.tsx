import { Eye, Footprints, Moon, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';

const STEPS = [
  {
    title: 'Text it like a person',
    body: '"Essay due Friday." "Vitamins every day at 9." There are no commands to learn, and it confirms the exact day and time.',
  },
  {
    title: 'It checks in, three times a day',
    body: 'Once to plan, once to get started, and once to look back. Each text names your real tasks and asks one question.',
  },
  {
    title: "It follows up until it's done",
    body: 'Miss a reminder and it asks again in half an hour. A task keeps coming back until you finish it, move it or drop it.',
  },
];

const MANNERS = [
  {
    icon: Footprints,
    title: "A smaller step when you're stuck",
    body: 'If something keeps sliding, it offers a two-minute start, a new time, or letting it go. Never shame.',
  },
  {
    icon: SlidersHorizontal,
    title: 'A voice that works on you',
    body: 'Choose a bestie, a coach or an assistant, and a tone from gentle to direct. Change it any time.',
  },
  {
    icon: Moon,
    title: 'It knows when to be quiet',
    body: 'Set quiet hours and days off, or text "pause until Monday". STOP ends every text at once.',
  },
  {
    icon: Eye,
    title: 'No surprises',
    body: 'Your Today page shows the texts that are coming, and the reason for each.',
  },
];

const HEADING = 'text-3xl font-semibold tracking-tight text-balance sm:text-4xl';

export function HowItWorks(): ReactNode {
  return (
    <>
      <section className="border-t border-line py-16 lg:py-24">
        <h2 className={HEADING}>You don't have to remember to check it.</h2>
        <ol className="mt-10 grid gap-4 md:grid-cols-3">
          {STEPS.map(({ title, body }, index) => (
            <li key={title} className="card p-6">
              <span
                aria-hidden
                className="grid size-9 place-items-center rounded-full rounded-bl-sm bg-accent font-semibold text-on-accent"
              >
                {index + 1}
              </span>
              <h3 className="mt-5 text-lg font-semibold tracking-tight">{title}</h3>
              <p className="mt-2 text-muted">{body}</p>
            </li>
          ))}
        </ol>
      </section>
      <section className="grid gap-10 pb-16 lg:grid-cols-[1fr_2fr] lg:gap-16 lg:pb-24">
        <div>
          <h2 className={HEADING}>Persistent, never pushy.</h2>
          <p className="mt-4 text-lg text-muted">
            Made for people who lose track of things, with or without ADHD.
          </p>
        </div>
        <ul className="grid gap-x-10 gap-y-8 sm:grid-cols-2">
          {MANNERS.map(({ icon: Icon, title, body }) => (
            <li key={title}>
              <h3 className="flex items-center gap-2.5 font-semibold">
                <Icon aria-hidden className="size-5 shrink-0 text-accent" />
                {title}
              </h3>
              <p className="mt-2 text-muted">{body}</p>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
