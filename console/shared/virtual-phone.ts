import { useSite } from '../../common/web/site.js';

/** Where the sandbox shows the texts to `phone`. Null on a live install. */
export function useVirtualPhoneUrl(phone: string | null = null): string | null {
  const url = useSite().virtualPhoneUrl;
  return url && phone ? `${url}?number=${encodeURIComponent(phone)}` : url;
}
