import { FIGURES } from '../bench/scale/figures.js';
import { reportOf } from '../faults/report.js';

const including = (keys: string) => expect.arrayContaining(keys.split(/\s+/));

describe('a program that reads the --json of 0.1.0', () => {
  it.each([
    [
      'waves',
      `waveRatio waveGrowth bareSendsPerSecond wavePerSecond replyP99IdleMs replyP99WaveMs peakRssMb
       smallWavePerSecond waveWithCallbacksPerSecond waveWithLatencyPerSecond`,
    ],
    ['inbound', 'inboundRatio inboundPerSecond bareTransactionsPerSecond'],
    ['history', 'historyGrowth veteranTurnMs newUserTurnMs'],
    ['ticks', 'idleTickGrowth smallIdleTickMs largeIdleTickMs'],
  ])("finds every figure of the benchmark's part %s", (part, keys) => {
    expect(FIGURES[part]).toEqual(including(keys));
  });

  it("finds every section, count and check in the fault suite's report", () => {
    const report = reportOf([], {
      endedAt: new Date(0),
      secondsToSettle: 0,
      secondsClockWaited: 0,
      leastTexts: 0,
      faults: {},
      errorsLogged: {},
      crashes: [],
    });
    expect(Object.keys(report)).toEqual(including('counts faults errorsLogged violations'));
    expect(Object.keys(report.counts)).toEqual(
      including(`textsIn acknowledged stops textsOut reminders checkIns emails withheldAfterStop
        unknownButSent unknownAndNotSent secondsToSettle`),
    );
    expect(Object.keys(report.violations)).toEqual(
      including(`unanswered remindersLost checkInsLost textsDoubled emailsWrong outOfOrder
        sendsAfterStop crashes tooFewTexts`),
    );
  });
});
