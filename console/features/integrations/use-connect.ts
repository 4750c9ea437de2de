import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import {
  integrationsApi,
  toolSchema,
  type ReturnTo,
  type Tool,
} from '../../../common/contracts/integrations.js';
import { call, messageOf } from '../../../common/web/api.js';
import {
  OUTCOME_PARAMETERS,
  readOutcome,
  showFailure,
  showOutcome,
  showProgress,
} from './outcome.js';
import { PASSWORD_TOOL } from './password-dialog.js';
import { openPopup, watchPopup } from './popup.js';

/** The page that a Connect button is on. */
export type Place = Exclude<ReturnTo, '/connected'>;

/** There a popup would be a second tab, which the user would have to find their way back from. */
const PHONE = '(pointer: coarse), (max-width: 639px)';
const POPUP_BLOCKED = 'Popup was blocked. Please allow popups for this site.';

interface Connect {
  connect: (tool: Tool) => void;
  isPending: boolean;
  /** For a `PasswordDialog`, while a password is being asked for. */
  prompt: { onClose: () => void } | null;
}

/** Takes the user to a provider's consent page, in a popup or in this tab, or asks for a password. */
export function useConnect(place: Place): Connect {
  const failure = place === '/settings' ? 'Connection Error' : 'Connection failed';
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    async mutationFn({ tool, popup }: { tool: Tool; popup?: Window }) {
      const returnTo = popup ? '/connected' : place;
      const { redirectUrl } = await call(integrationsApi.connect, { tool, returnTo });
      if (!popup) window.location.assign(redirectUrl);
      else if (!popup.closed) popup.location.replace(redirectUrl);
      if (popup) watchPopup(popup, tool);
    },
    onMutate: () => showProgress('Connecting...'),
    onError(error, { popup }) {
      popup?.close();
      showFailure(failure, messageOf(error));
    },
  });

  function connect(tool: Tool): void {
    if (tool === PASSWORD_TOOL) {
      setAsking(true);
      return;
    }
    const inThisTab = (): void => mutate({ tool });
    if (place === '/integrations' || matchMedia(PHONE).matches) {
      inThisTab();
      return;
    }
    const popup = openPopup();
    if (popup) mutate({ tool, popup });
    else showFailure(failure, POPUP_BLOCKED, { label: 'Use this tab', onClick: inThisTab });
  }
  return { connect, isPending, prompt: isAsking ? { onClose: () => setAsking(false) } : null };
}

/** Acts once on these parts of the address, and removes them so that Back and Reload do not. */
function useSpentQuery(names: string[], act: (query: URLSearchParams) => void): void {
  const [query, setQuery] = useSearchParams();
  const spent = useRef<URLSearchParams>(null);
  const spend = useEffectEvent((arrived: URLSearchParams) => {
    if (spent.current === arrived || !names.some((name) => arrived.has(name))) return;
    spent.current = arrived;
    const rest = [...arrived].filter(([name]) => !names.includes(name));
    setQuery(rest, { replace: true, preventScrollReset: true });
    act(arrived);
  });
  useEffect(() => spend(query), [query]);
}

/** Says how it went, when this tab comes back from a consent page. */
export function useReturnFromConsent(): void {
  useSpentQuery(OUTCOME_PARAMETERS, (query) => {
    const outcome = readOutcome(query);
    if (outcome) showOutcome(outcome);
  });
}

/** Follows the link that the assistant texts: `/integrations?connect=gmail`. */
export function useTextedLink(): Connect['prompt'] {
  const { connect, prompt } = useConnect('/integrations');
  useSpentQuery(['connect'], (query) => {
    // A messaging app can take the full stop after a link for part of it.
    const { data: tool } = toolSchema.safeParse(
      query.get('connect')?.toLowerCase().replace(/\W+$/, ''),
    );
    if (tool) connect(tool);
    else showFailure('Connection failed', 'That link names no tool. Choose one on this page.');
  });
  return prompt;
}
