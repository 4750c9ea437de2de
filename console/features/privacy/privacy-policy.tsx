import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatPhone } from '../../../common/web/phone-number.js';
import { useSite } from '../../../common/web/site.js';
import { Card } from '../../ui/card.js';
import { policySections, type Block } from './policy.js';

function Prose({ block }: { block: Block }): ReactNode {
  if (typeof block === 'string') return <p>{block}</p>;
  return (
    <ul className="list-disc space-y-2 pl-5 marker:text-accent">
      {block.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

export function PrivacyPolicy(): ReactNode {
  const site = useSite();
  const sections = policySections(site);
  return (
    <>
      <nav aria-label="Sections" className="card p-4 sm:p-6">
        <ol className="list-decimal gap-x-8 pl-6 text-sm marker:text-muted sm:columns-2">
          {sections.map(({ id, title }) => (
            <li key={id} className="break-inside-avoid">
              <Link
                to={`#${id}`}
                className="block rounded-xs py-1 hover:text-accent hover:underline"
              >
                {title}
              </Link>
            </li>
          ))}
        </ol>
      </nav>
      {sections.map(({ id, title, blocks }, index) => (
        <section
          key={id}
          id={id}
          className="mt-10 space-y-3 leading-relaxed wrap-anywhere text-ink/85"
        >
          <h2 className="text-xl font-semibold tracking-tight text-ink">
            <span className="text-accent">{index + 1}.</span> {title}
          </h2>
          {blocks.map((block, place) => (
            <Prose key={place} block={block} />
          ))}
        </section>
      ))}
      <Card
        title="SMS consent disclosure"
        description="When you opt in, this is what you agree to and what we record."
        className="mt-12"
      >
        <blockquote className="border-l-2 border-accent pl-4 leading-relaxed">
          {site.consentWording}
        </blockquote>
        <p className="mt-4 text-sm wrap-anywhere text-muted">
          {site.productName} texts from {formatPhone(site.assistantNumber)}. For support, contact{' '}
          {site.supportContact}.
        </p>
      </Card>
    </>
  );
}
