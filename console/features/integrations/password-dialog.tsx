import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { integrationsApi, TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { call } from '../../../common/web/api.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { useVirtualPhoneUrl } from '../../shared/virtual-phone.js';
import { showOutcome } from './outcome.js';
import { refreshIntegrations } from './queries.js';

/** The one tool that has no consent page. */
export const PASSWORD_TOOL = 'applecalendar' satisfies Tool;
const EXAMPLE = 'abcd-efgh-ijkl-mnop';

// Not a password field, which a browser would fill with the one password that is wrong here.
const AS_TYPED = { required: true, autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const isSandbox = Boolean(useVirtualPhoneUrl());
  const connect = useMutation({
    mutationFn: () =>
      call(integrationsApi.connectWithPassword, { tool: PASSWORD_TOOL, username, password }),
    onSuccess() {
      showOutcome({ tool: PASSWORD_TOOL, error: null });
      refreshIntegrations();
      onClose();
    },
  });
  return (
    <FormDialog
      onOpenChange={onClose}
      title={`Connect ${TOOL_NAMES[PASSWORD_TOOL]}`}
      description={
        <>
          Your usual password won't work here. At{' '}
          <a href="https://account.apple.com" target="_blank" rel="noreferrer" className="link">
            account.apple.com
          </a>
          , open Sign-In and Security, then App-Specific Passwords, and make one. We keep it
          encrypted and use it only for your calendars. You can revoke it there at any time.
        </>
      }
      label="Connect"
      mutation={connect}
      onSubmit={() => connect.mutate()}
    >
      <TextField
        {...AS_TYPED}
        label="Apple ID"
        inputMode="email"
        value={username}
        onChange={({ target }) => setUsername(target.value)}
      />
      <TextField
        {...AS_TYPED}
        label="App-specific password"
        hint={
          isSandbox
            ? `This is a sandbox: use any email address, and a made-up password like ${EXAMPLE}.`
            : `It looks like ${EXAMPLE}.`
        }
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
    </FormDialog>
  );
}
