import { useEffect, useState, type ReactNode } from 'react';
import { buttonClass, type ButtonLook } from '../../common/web/button.js';
import { Spinner } from '../../common/web/spinner.js';
import { noteSignIn } from '../shared/sign-in.js';

function GoogleMark(): ReactNode {
  return (
    <span className="grid size-6 place-items-center rounded-full bg-[#fff]">
      <svg aria-hidden viewBox="0 0 24 24" fill="none" strokeWidth="4.4">
        <path stroke="#ea4335" d="M3.6 7.7a9.4 9.4 0 0 1 14.9-2.5" />
        <path stroke="#fbbc05" d="M3.6 16.3a9.4 9.4 0 0 1 0-8.6" />
        <path stroke="#34a853" d="M18.2 19.1a9.4 9.4 0 0 1-14.6-2.8" />
        <path stroke="#4285f4" d="M12 12.2h9.4a9.4 9.4 0 0 1-3.2 6.9" />
      </svg>
    </span>
  );
}

export function GoogleButton({
  children = 'Continue with Google',
  size = 'lg',
  ...look
}: ButtonLook & { children?: string }): ReactNode {
  const [isConnecting, setConnecting] = useState(false);

  // Back from Google can restore this page just as it was left.
  useEffect(() => {
    const reset = (): void => setConnecting(false);
    window.addEventListener('pageshow', reset);
    return () => window.removeEventListener('pageshow', reset);
  }, []);

  function begin(): void {
    noteSignIn();
    setConnecting(true);
  }

  return (
    <a href="/auth/google" onClick={begin} className={buttonClass({ size, ...look })}>
      {isConnecting ? <Spinner /> : <GoogleMark />}
      {isConnecting ? 'Connecting...' : children}
    </a>
  );
}
