import { judge } from './checks.ts';
import { type Options, play } from './play.ts';
import { isLate, report } from './report.ts';
import { setStage } from './stage.ts';

/** Progress goes to stderr, so that stdout is the report alone. True if all held. `command` is the built `detent.js`. */
export async function run(command: string, options: Options): Promise<boolean> {
  // Exiting is what ends the servers, which are out of the terminal's reach.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));
  const began = performance.now();
  const stage = await setStage(command);
  try {
    const struck = await play(stage, options, ({ kind, seconds }, number) =>
      console.error(`${number} of ${options.faults}: ${kind}, resumed in ${seconds.toFixed(1)} s`),
    );
    const problems = await judge(stage);
    console.log(report({ options, notes: stage.notes, struck, problems, ms: performance.now() - began }));
    const held = Object.values(problems).flat().length === 0 && !struck.some(isLate);
    if (!held) console.error(`The output of every process is in ${await stage.deployment.saveOutput()}`);
    return held;
  } finally {
    await stage.close();
  }
}
