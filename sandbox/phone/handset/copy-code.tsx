import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../common/web/button.js';

export function CopyCode({ code }: { code: string }): ReactNode {
  const [label, setLabel] = useState<'Copy' | 'Copied' | 'Copy it by hand'>('Copy');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setLabel('Copied');
    } catch {
      setLabel('Copy it by hand');
    }
  }

  return (
    <div className="mt-1.5 flex items-center gap-3 rounded-2xl bg-accent-soft py-2 pr-2 pl-4">
      <span className="text-2xl font-semibold tracking-widest text-accent tabular-nums select-all">
        {code}
      </span>
      <Button
        variant="outline"
        icon={label === 'Copied' ? Check : Copy}
        onClick={() => void copy()}
        onBlur={() => setLabel('Copy')}
      >
        {label}
      </Button>
    </div>
  );
}
