import { useEffect } from 'react';
import { useSite } from '../../common/web/site.js';

/** Sets the document's title to `<title> | <suffix>`. The suffix is the product's name by default. */
export function useTitle(title: string, suffix?: string): void {
  const { productName } = useSite();
  useEffect(() => {
    document.title = `${title} | ${suffix ?? productName}`;
  }, [title, suffix, productName]);
}
