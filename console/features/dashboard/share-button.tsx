import { Share } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../../common/web/button.js';
import { useSite } from '../../../common/web/site.js';

async function share(title: string, url: string): Promise<void> {
  try {
    if (typeof navigator.share === 'function') {
      await navigator.share({ title, url });
      return;
    }
    await navigator.clipboard.writeText(url);
    toast.success('Link copied', { description: url });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!wasDismissed) toast.error('Failed to share', { description: `The link is ${url}` });
  }
}

export function ShareButton(): ReactNode {
  const { productName } = useSite();
  return (
    <Button
      icon={Share}
      variant="outline"
      className="max-sm:hidden"
      onClick={() => void share(productName, window.location.origin)}
    >
      Share
    </Button>
  );
}
