import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { modeSchema, type Mode } from '../../../common/contracts/preferences.js';
import { profileApi } from '../../../common/contracts/profile.js';
import { call } from '../../../common/web/api.js';
import { Spinner } from '../../../common/web/spinner.js';
import { storeProfile, useProfile } from '../../shared/profile.js';
import { MODES } from '../../shared/voice.js';
import { Badge } from '../../ui/badge.js';
import { Card } from '../../ui/card.js';

function ModeDetails({ mode }: { mode: Mode }): ReactNode {
  const { details, tags } = MODES[mode];
  return (
    <div className="mt-4 rounded-2xl bg-paper p-4">
      <p className="text-sm leading-relaxed">{details}</p>
      <ul aria-label="Good for" className="mt-3 flex flex-wrap gap-1.5">
        {tags.map((tag) => (
          <li key={tag} className="flex">
            <Badge>{tag}</Badge>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Buttons, not radios: arrow keys would choose each mode they passed, and each choice sends a text. */
export function ModeSelector(): ReactNode {
  const current = useProfile().mode;
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (mode: Mode) => call(profileApi.setMode, { mode }),
    onSuccess: ({ profile, smsSent }) => {
      storeProfile(profile);
      toast.success('Mode updated', {
        description: `Switched to ${MODES[profile.mode].label} mode${smsSent ? ' (confirmation text sent)' : ''}`,
      });
    },
    onError: () =>
      toast.error('Error', { description: 'Failed to update mode. Please try again.' }),
  });

  return (
    <Card title="Assistant Mode" description="How it sounds, and how hard it pushes.">
      <div className="grid gap-2.5 lg:grid-cols-3">
        {modeSchema.options.map((mode) => {
          const { icon: Icon, label, description } = MODES[mode];
          return (
            <button
              key={mode}
              type="button"
              aria-pressed={mode === current}
              aria-disabled={isPending}
              onClick={() => {
                if (!isPending && mode !== current) mutate(mode);
              }}
              className="group relative flex items-center gap-3.5 rounded-2xl border border-line p-4 text-left transition-colors hover:border-line-strong aria-disabled:cursor-progress aria-disabled:opacity-70 aria-pressed:border-accent aria-pressed:bg-accent-soft lg:flex-col lg:items-start"
            >
              <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-sunken text-accent group-aria-pressed:bg-surface">
                <Icon aria-hidden className="size-5" />
              </span>
              <span className="min-w-0 flex-1">
                <span className="block font-medium">{label}</span>
                <span className="block text-sm text-muted">{description}</span>
              </span>
              <span className="grid size-5 shrink-0 place-items-center rounded-full border border-line-strong group-aria-pressed:border-accent group-aria-pressed:bg-accent lg:absolute lg:top-4 lg:right-4">
                {mode === current && (
                  <Check aria-hidden strokeWidth={3.5} className="size-3 text-on-accent" />
                )}
                {isPending && mode === variables && <Spinner className="size-3" />}
              </span>
            </button>
          );
        })}
      </div>
      <ModeDetails mode={current} />
    </Card>
  );
}
