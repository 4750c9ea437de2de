import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPhone } from '../../../common/web/phone-number.js';
import { useSite } from '../../../common/web/site.js';
import { Card } from '../../ui/card.js';
import { contactHref } from './contact.js';
import { EXAMPLE_GROUPS } from './examples.js';
import { TOPICS } from './topics.js';

function Examples(): ReactNode {
  const { assistantNumber } = useSite();
  return (
    <Card
      title="Things you can text"
      description={
        <>
          There are no commands to learn. Write to{' '}
          <a href={`sms:${assistantNumber}`} className="link whitespace-nowrap">
            {formatPhone(assistantNumber)}
          </a>{' '}
          or in the web chat, in your own words.
        </>
      }
    >
      <div className="grid gap-x-8 gap-y-7 pt-2 sm:grid-cols-2">
        {EXAMPLE_GROUPS.map(({ title, examples }) => (
          <div key={title}>
            <h3 className="eyebrow text-muted">{title}</h3>
            <dl className="text-sm">
              {examples.map(({ text, result }) => (
                <div key={text} className="mt-3">
                  <dt className="w-fit rounded-2xl rounded-bl-sm bg-accent-soft px-3 py-1.5 font-medium text-accent">
                    {text}
                  </dt>
                  <dd className="mt-1 pl-3 text-muted">{result}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Card>
  );
}

function Contact(): ReactNode {
  const { operatorName, supportContact } = useSite();
  const href = contactHref(supportContact);
  return (
    <Card title="Contact">
      <p className="text-sm leading-relaxed wrap-anywhere text-muted">
        {operatorName} takes problems, questions and requests about your data at{' '}
        {href ? (
          <a href={href} className="link">
            {supportContact}
          </a>
        ) : (
          supportContact
        )}
        .
      </p>
    </Card>
  );
}

export function HelpGuide(): ReactNode {
  return (
    <div className="space-y-4">
      <Examples />
      <div className="grid gap-4 lg:grid-cols-2">
        {TOPICS.map(({ title, paragraphs }) => (
          <Card key={title} title={title}>
            <div className="space-y-2 text-sm leading-relaxed text-muted">
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </div>
          </Card>
        ))}
        <Card
          title="If you are in crisis"
          action={<HeartHandshake aria-hidden className="size-5 text-accent" />}
          className="border-accent/40 bg-accent-soft"
        >
          <p className="text-sm leading-relaxed">
            The assistant is software, and nobody is watching your texts. In the US and Canada,{' '}
            <a href="tel:988" className="link">
              call or text 988
            </a>
            , at any hour. Elsewhere, find a line at{' '}
            <a href="https://findahelpline.com" target="_blank" rel="noreferrer" className="link">
              findahelpline.com
            </a>
            . If you are in danger now, call your local emergency number.
          </p>
        </Card>
        <Contact />
      </div>
    </div>
  );
}
