export type SerialQueue = <Result>(task: () => Promise<Result>) => Promise<Result>;

/**
 * Runs tasks one after another. One that fails takes those that wait behind it along: a message that was written for
 * Plan mode must not be sent if the switch to it did not happen.
 */
export function createSerialQueue(): SerialQueue {
  let last: Promise<unknown> | undefined;
  return (task) => {
    const run = last ? last.then(task) : task();
    const release = (): void => {
      if (last === run) last = undefined;
    };
    last = run;
    run.then(release, release);
    return run;
  };
}
