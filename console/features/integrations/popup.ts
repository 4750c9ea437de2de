import type { Tool } from '../../../common/contracts/integrations.js';
import { readOutcome, showOutcome, showProgress } from './outcome.js';
import { refreshIntegrations } from './queries.js';

const WIDTH = 600;
const HEIGHT = 700;
const CLOSED_CHECK_MS = 500;
const RECHECKS_MS = [2000, 4000, 6000];
const CHANNEL = 'connection-outcome';

let stopWatching: (() => void) | undefined;

/** Null when it is blocked. Browsers allow one only during the press, so it opens empty. */
export function openPopup(): Window | null {
  const left = Math.round(window.screenX + (window.outerWidth - WIDTH) / 2);
  const top = Math.round(window.screenY + (window.outerHeight - HEIGHT) / 2);
  return window.open('', '_blank', `width=${WIDTH},height=${HEIGHT},left=${left},top=${top}`);
}

/**
 * A page's opener policy can cut the tie between the two windows, and the popup then looks closed
 * while it is still in use. So closing proves nothing, and the outcome comes over a channel.
 */
export function watchPopup(popup: Window, tool: Tool): void {
  stopWatching?.();
  const channel = new BroadcastChannel(CHANNEL);
  let rechecks: number[] = [];
  const closedCheck = window.setInterval(() => {
    if (!popup.closed) return;
    clearInterval(closedCheck);
    showProgress('Checking connection...');
    rechecks = RECHECKS_MS.map((delay) => window.setTimeout(refreshIntegrations, delay));
  }, CLOSED_CHECK_MS);

  stopWatching = () => {
    clearInterval(closedCheck);
    rechecks.forEach(clearTimeout);
    channel.close();
  };
  channel.onmessage = ({ data }: MessageEvent<string>) => {
    const outcome = readOutcome(new URLSearchParams(data));
    if (!outcome) return;
    if (outcome.tool === tool) stopWatching?.();
    showOutcome(outcome);
    refreshIntegrations();
  };
}

/** The popup's last act. */
export function reportAndClose(query: string): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(query);
  channel.close();
  window.close();
}
