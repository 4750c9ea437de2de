import { ModelStandIn } from '../e2e/model/model-stand-in.js';
import * as move from '../e2e/model/moves.js';
import { CAST } from './cast.js';
import { faultsAcross, type Life } from './life.js';
import { PROMISES } from './promises.js';
import { simulate } from './simulate.js';

/** Mixed so that the breaker never opens, since the model would then not be called at all. */
const FAULTS = [
  move.apiError(404, 'invalid_request_error', 'model_not_found'),
  move.failsWith200,
  move.refuses(),
  move.isCutShort(move.says('Good morn')),
  move.says(''),
];

/** Oliver puts things off, and crosses a clock change. `CAST=all` runs everyone. */
const cast = CAST.filter(
  ({ signUp }) => process.env.CAST === 'all' || signUp.name === 'Oliver',
).map((person) => ({ ...person, script: { 4: 'ugh my brain is soup today', ...person.script } }));

describe('five weeks in which the model fails every call', () => {
  let model: ModelStandIn;
  let lives: Life[];

  beforeAll(async () => {
    model = await ModelStandIn.start();
    model.otherwise = () => FAULTS[model.exchanges.length % FAULTS.length];
    const settings = { ...model.settings, LOG_LEVEL: 'silent' };
    lives = await simulate({ settings, cast, seed: process.env.SEED });
  });
  afterAll(() => model.stop());

  it.each(Object.entries(PROMISES))('%s', (_promise, faultsIn) => {
    expect(faultsAcross(lives, faultsIn)).toEqual([]);
  });

  it('the model was asked for turns, and for most check-ins', () => {
    const asked = (job: string) => model.exchanges.filter((each) => each.job === job).length;
    const checkIns = lives
      .flatMap(({ received }) => received)
      .filter(({ kind }) => kind === 'checkin');
    expect(asked('turn')).toBeGreaterThan(0);
    expect(asked('rewrite')).toBeGreaterThan(checkIns.length / 2);
  });
});
