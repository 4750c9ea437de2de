import { useRef, type ReactNode } from 'react';
import { Loading } from '../../common/web/spinner.js';
import { BROWSER_ZONE, inZone } from '../../common/web/time.js';
import type { SandboxState } from '../control/control-api.js';
import { usePhoneScreen } from './api.js';
import { Composer } from './handset/composer.js';
import { Conversation } from './handset/conversation.js';
import { Handset } from './handset/handset.js';
import { useTexting } from './handset/use-texting.js';
import { Clock } from './panels/clock.js';
import { Suggestions } from './panels/suggestions.js';
import { Tasks } from './panels/tasks.js';
import { Tools } from './panels/tools.js';
import { Upcoming } from './panels/upcoming.js';
import { WhoAnswers } from './panels/who-answers.js';
import { Problem } from './problem.js';

interface Props {
  state: SandboxState;
  number: string;
  /** The page already says that the whole sandbox is unreachable. */
  unreachable: boolean;
}

export function HeldPhone({ state, number, unreachable }: Props): ReactNode {
  const { data: screen, error } = usePhoneScreen(number);
  const texting = useTexting(number, screen?.bubbles ?? []);
  const box = useRef<HTMLTextAreaElement>(null);
  const clock = { now: state.now, timezone: screen?.owner?.timezone ?? BROWSER_ZONE };
  const now = inZone(state.now, clock);

  function fillBox(text: string): void {
    texting.setDraft(text);
    box.current?.focus();
  }

  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[22rem_minmax(0,1fr)] md:gap-6 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-10">
      <Handset state={state} now={now}>
        {screen ? (
          <>
            <Conversation bubbles={screen.bubbles} texting={texting} clock={clock} />
            <Composer texting={texting} boxRef={box} />
          </>
        ) : (
          <div className="flex flex-1">{!error && <Loading className="m-auto" />}</div>
        )}
      </Handset>
      <div className="grid grid-cols-1 gap-4">
        {error && !unreachable && <Problem>{error.message}</Problem>}
        {screen && (
          <>
            <Clock number={number} screen={screen} now={now} stopped={state.clockStopped} />
            <Suggestions owner={screen.owner} onPick={fillBox} />
            <div className="grid gap-4 lg:grid-cols-[6fr_5fr]">
              <Upcoming screen={screen} clock={clock} />
              <Tasks screen={screen} clock={clock} />
            </div>
            {screen.owner && <Tools number={number} />}
            <WhoAnswers model={state.model} />
          </>
        )}
      </div>
    </div>
  );
}
