import { auditCommand } from '@detent/core/worker';
import type { Bench } from '@detent/executor';
import { type CommandOptions, describeEnd, setupTimeoutMs } from '@detent/executor';
import { confinement, ruleOnEffect } from '@detent/modes';
import { commandActs } from '@detent/tools';
import { benchOf, type CallContext, type Handler } from '../calls/handler.ts';
import { LiveText } from '../live-text.ts';

type Options = Omit<CommandOptions, 'timeoutMs'>;

export const shell: Handler<'shell'> = {
  /** Every command gets the repository's secrets, so a rule that asks about them asks here. One that denies them withholds them. */
  async extraActs(context) {
    return getsSecrets(await benchOf(context), context) ? [{ effects: ['secretAccess'] }] : [];
  },

  async preview({ command }, context) {
    return { title: 'Run a command', command, fingerprint: await namedFiles(command, await benchOf(context)) };
  },

  async run({ command, timeoutSeconds }, context) {
    const { turn, callId, preset } = context;
    const bench = await benchOf(context);
    const live = new LiveText(turn, callId);
    const options = {
      confinement: confinement(preset),
      withSecrets: getsSecrets(bench, context),
      signal: turn.signal,
      onOutput: live.write,
    };
    const timeoutMs = timeoutSeconds * 1000;
    try {
      const setupProblem = await setUpIfDue(bench, context, options);
      const effects = commandActs(command).flatMap((act) => act.effects);
      const result = await auditCommand(turn.worker, turn.attempt, effects, () =>
        bench.commands.run(command, { ...options, timeoutMs }),
      );
      // Masked now, because masking it later would move the output that follows it.
      const opening = setupProblem ? `${bench.secrets.mask(setupProblem)}\n` : '';
      const output = result.output.trimEnd();
      const failed = result.ended === 'aborted' ? 'interrupted' : 'error';
      return {
        status: result.exitCode === 0 ? 'ok' : failed,
        text: `${opening}${output || '[No output.]'}\n[${describeEnd(result, timeoutMs)}]`,
        details: {
          output: { start: opening.length, end: opening.length + output.length },
          exitCode: result.exitCode,
          timedOutAfterSeconds: result.ended === 'timeout' ? timeoutSeconds : undefined,
        },
      };
    } finally {
      live.close();
    }
  },
};

/** Stands for the files and folders that a command names. Other work in the space leaves its confirmation valid. */
async function namedFiles(command: string, bench: Bench): Promise<string> {
  const words = new Set(commandActs(command).flatMap((act) => act.words?.slice(1) ?? []));
  const located = await Promise.all([...words].map((word) => bench.locate(word).catch(() => undefined)));
  const paths = located.flatMap((place) => (place ? [place.path] : []));
  return bench.mirror.fingerprint(bench.worktree.snapshot, paths);
}

function getsSecrets(bench: Bench, { preset }: CallContext): boolean {
  return bench.secrets.any && ruleOnEffect(preset, 'secretAccess').decision !== 'deny';
}

/** Only commands need what the setup installs, so a turn that runs none never waits for it. Gives its failure, if any. */
async function setUpIfDue(
  bench: Bench,
  { turn: { journal }, callId }: CallContext,
  options: Options,
): Promise<string | undefined> {
  const { setupCommand } = bench.worktree.repo;
  if (!setupCommand || !(await bench.setup.isDue(setupCommand))) return undefined;

  journal.add({
    kind: 'notice',
    topic: 'worktree',
    callId,
    text: "Started the repository's setup command",
    detail: setupCommand,
  });
  await journal.commit();
  await bench.setup.clear();
  const result = await bench.commands.run(setupCommand, { ...options, timeoutMs: setupTimeoutMs });
  if (result.ended === 'aborted') return undefined;
  await bench.setup.set(setupCommand, result.exitCode === 0);
  if (result.exitCode === 0) return undefined;

  const end = describeEnd(result, setupTimeoutMs);
  journal.add({
    kind: 'notice',
    topic: 'worktree',
    callId,
    text: `The setup command failed. ${end}`,
    detail: result.output,
  });
  return `[The repository's setup command ran first, and failed. ${end}]\n$ ${setupCommand}\n${result.output.slice(-4000)}\n[Your command:]`;
}
