import type { ReactNode } from 'react';
import { formatPhone } from '../../../common/web/phone-number.js';
import { useSite } from '../../../common/web/site.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';
import { Switch } from '../../ui/toggles.js';
import type { SettingsFields } from './use-settings-form.js';

export function TextConsent({ values, edit }: SettingsFields): ReactNode {
  const { optedOut, unreachable, phone } = useProfile();
  const { consentWording, assistantNumber } = useSite();
  return (
    <Card title="Text messages">
      <Switch
        label="Send me texts"
        hint="With texts off, messages appear in the web chat only."
        checked={values.smsConsent && !optedOut}
        disabled={optedOut || !phone}
        onChange={(smsConsent) => edit({ smsConsent })}
      />
      <p className="mt-4 rounded-xl bg-paper p-3.5 text-sm leading-relaxed text-muted">
        {consentWording}
      </p>
      {(optedOut || unreachable) && (
        <p role="status" className="mt-4 rounded-xl bg-warning-soft p-3.5 text-sm text-warning">
          {optedOut
            ? 'You asked us to stop, so texts can only be turned back on from your phone.'
            : 'Our texts are not reaching your phone.'}{' '}
          Text START to{' '}
          <a
            href={`sms:${assistantNumber}?&body=START`}
            className="font-semibold whitespace-nowrap underline underline-offset-4"
          >
            {formatPhone(assistantNumber)}
          </a>{' '}
          to get them again.
        </p>
      )}
    </Card>
  );
}
