const LIMIT_MINUTES = 10;

/** The light runner has no time limits, so this ends a run in which a file hangs, and names it. */
export default class HangReporter {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  onTestFileStart({ path }: { path: string }) {
    const giveUp = () => {
      console.error(`${path} is still running after ${LIMIT_MINUTES} minutes.`);
      process.exit(1);
    };
    this.timers.set(path, setTimeout(giveUp, LIMIT_MINUTES * 60_000).unref());
  }

  onTestFileResult({ path }: { path: string }) {
    clearTimeout(this.timers.get(path));
  }
}
