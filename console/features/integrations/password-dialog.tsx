import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { integrationsApi, TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { call } from '../../../common/web/api.js';
import { Dialog, DialogForm } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { useVirtualPhoneUrl } from '../../shared/virtual-phone.js';
import { showOutcome } from './outcome.js';
import { refreshIntegrations } from './queries.js';

interface Wording {
  usernameLabel: string;
  passwordLabel: string;
  whereToGetOne: ReactNode;
  /** How such a password is written. */
  example: string;
}

/** The tools that have no consent page. */
export const PASSWORD_FORMS: Partial<Record<Tool, Wording>> = {
  applecalendar: {
    usernameLabel: 'Apple ID',
    passwordLabel: 'App-specific password',
    whereToGetOne: (
      <>
        Your usual password won't work here. At{' '}
        <a href="https://account.apple.com" target="_blank" rel="noreferrer" className="link">
          account.apple.com
        </a>
        , open Sign-In and Security, then App-Specific Passwords, and make one. We keep it encrypted
        and use it only for your calendars. You can revoke it there at any time.
      </>
    ),
    example: 'abcd-efgh-ijkl-mnop',
  },
};

export interface PasswordPrompt {
  /** Null while none is being asked for. */
  tool: Tool | null;
  onClose: () => void;
}

interface FormProps extends Wording {
  tool: Tool;
  onClose: () => void;
}

function PasswordForm({
  tool,
  onClose,
  usernameLabel,
  passwordLabel,
  example,
}: FormProps): ReactNode {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const isSandbox = Boolean(useVirtualPhoneUrl());
  const connect = useMutation({
    mutationFn: () => call(integrationsApi.connectWithPassword, { tool, username, password }),
    onSuccess() {
      showOutcome({ tool, error: null });
      refreshIntegrations();
      onClose();
    },
  });
  const submit = (): void => connect.mutate();
  // Not a password field, which a browser would fill with the one password that is wrong here.
  const asTyped = {
    required: true,
    autoComplete: 'off',
    autoCapitalize: 'none',
    spellCheck: false,
  };
  return (
    <DialogForm
      onSubmit={submit}
      onCancel={onClose}
      busy={connect.isPending}
      error={connect.error}
      label="Connect"
    >
      <TextField
        {...asTyped}
        label={usernameLabel}
        inputMode="email"
        value={username}
        onChange={({ target }) => setUsername(target.value)}
      />
      <TextField
        {...asTyped}
        label={passwordLabel}
        hint={
          isSandbox
            ? `This is a sandbox: use any email address, and a made-up password like ${example}.`
            : `It looks like ${example}.`
        }
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
    </DialogForm>
  );
}

export function PasswordDialog({ tool, onClose }: PasswordPrompt): ReactNode {
  const wording = tool && PASSWORD_FORMS[tool];
  if (!tool || !wording) return null;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Connect ${TOOL_NAMES[tool]}`}
      description={wording.whereToGetOne}
    >
      <PasswordForm {...wording} tool={tool} onClose={onClose} />
    </Dialog>
  );
}
