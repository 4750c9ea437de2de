import { Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { AutomationType } from '../../../common/contracts/automations.js';
import { Button } from '../../../common/web/button.js';
import { ButtonLink } from '../../ui/button-link.js';
import { KindIcon } from './kind-icon.js';
import { KINDS } from './kinds.js';
import type { Automations } from './queries.js';

const ACTION = { size: 'sm', className: 'self-start' } as const;

export function Templates({
  types,
  onUse,
}: Pick<Automations, 'types'> & { onUse: (type: AutomationType) => void }): ReactNode {
  const id = useId();
  const templates = types.filter(({ type }) => type !== 'reminder');
  return (
    <section aria-labelledby={id}>
      <h2 id={id} className="mb-3 text-lg font-semibold tracking-tight">
        Templates
      </h2>
      <ul className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        {templates.map(({ type, available }) => (
          <li key={type} className="card flex flex-col gap-3 p-4 sm:p-5">
            <div className="flex items-center gap-3">
              <KindIcon type={type} isIdle={!available} />
              <h3 className="leading-snug font-semibold tracking-tight">
                {KINDS[type].preset.name}
              </h3>
            </div>
            <p className="mb-auto text-sm text-muted">
              {KINDS[type].description}{' '}
              {!available && <span className="text-warning">{KINDS[type].needs}</span>}
            </p>
            {available ? (
              <Button icon={Plus} variant="soft" {...ACTION} onClick={() => onUse(type)}>
                Use template
              </Button>
            ) : (
              <ButtonLink to="/integrations" variant="outline" {...ACTION}>
                Go to Integrations
              </ButtonLink>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
