import { SingleBar } from "cli-progress";

/** A progress bar on standard error. Each stage has its own; one with no total shows a count. */
export function progressBar() {
  let current: { stage: string; bar: SingleBar } | undefined;
  const stop = () => current?.bar.stop();
  const update = (stage: string, done: number, total?: number) => {
    if (current?.stage !== stage) {
      stop();
      const format = total ? `${stage} {bar} {value}/{total}` : `${stage}: {value}`;
      current = { stage, bar: new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 }) };
      current.bar.start(total ?? Number.MAX_SAFE_INTEGER, done);
    }
    current.bar.update(done);
  };
  return { update, stop };
}
