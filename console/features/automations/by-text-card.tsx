import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '../../../common/web/button.js';
import { useSite } from '../../../common/web/site.js';

export function ByTextCard(): ReactNode {
  const { productName, assistantNumber } = useSite();
  return (
    <section className="flex flex-col gap-4 rounded-card bg-accent-soft p-4 sm:flex-row sm:items-center sm:justify-between sm:p-6">
      <div>
        <h2 className="font-semibold tracking-tight">Create New Automation</h2>
        <p className="mt-1 max-w-lg text-sm text-muted">
          Tell {productName} what you struggle with, and when to nudge you: “remind me to take the
          bins out every Tuesday at 7pm”.
        </p>
      </div>
      <a href={`sms:${assistantNumber}`} className={buttonClass()}>
        <MessageCircle aria-hidden />
        Text {productName}
      </a>
    </section>
  );
}
