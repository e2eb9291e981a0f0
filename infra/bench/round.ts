import { once } from 'node:events';
import { type ScriptedModel, scratchFolder, startScriptedModel } from '../../packages/testkit/src/index.ts';
import type { Contender } from './contender.ts';
import { Director } from './director.ts';
import { Processes } from './processes.ts';
import type { Repository } from './repository.ts';
import { runWorkload, type Samples } from './workload.ts';

const patienceMinutes = 5;
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Starts a contender afresh, and measures it. */
export function playRound(contender: Contender, repository: Repository): Promise<Samples> {
  return supervise(contender.name, async ({ model, home, processes }) => {
    const director = new Director(model, contender, repository);
    const open = await contender.start({ model, repository: repository.path, home, processes });
    return runWorkload({ open, director, files: repository.files, processes });
  });
}

/** Gives a measurement its model and home folder, and stops what it started, however it ends. */
export async function supervise<Figures>(
  name: string,
  work: (setup: { model: ScriptedModel; home: string; processes: Processes }) => Promise<Figures>,
): Promise<Figures> {
  const ending = new AbortController();
  const fail = (error: Error): void => ending.abort(error);
  const failed = once(ending.signal, 'abort').then(() => Promise.reject(ending.signal.reason));
  const processes = new Processes(ending.signal, fail);
  const model = await startScriptedModel();

  async function measure(): Promise<Figures> {
    const figures = await work({ model, home: await scratchFolder(), processes });
    if (model.refusals.length > 0) throw new Error('Its figures do not count.');
    return figures;
  }

  const interrupt = (): void => fail(new Error('Stopped.'));
  for (const signal of stopSignals) process.on(signal, interrupt);
  const deadline = setTimeout(
    () => fail(new Error(`Not done in ${patienceMinutes} minutes.`)),
    patienceMinutes * 60_000,
  );
  try {
    return await Promise.race([measure(), failed]);
  } catch (error) {
    const refusal = model.refusals[0] ? `\nThe model refused a request: ${model.refusals[0]}` : '';
    throw new Error(`${name}: ${error instanceof Error ? error.message : error}${refusal}`);
  } finally {
    clearTimeout(deadline);
    ending.abort();
    await processes.stop();
    await model.close();
    for (const signal of stopSignals) process.off(signal, interrupt);
  }
}
