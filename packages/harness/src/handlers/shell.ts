import { confinement, ruleOnEffect } from '@detent/modes';
import type { InputOf } from '@detent/tools';
import { benchOf, type CallContext, type Handler } from '../calls/handler.ts';
import { LiveText } from '../live-text.ts';
import type { Bench } from '../workbench/bench.ts';
import { type CommandOptions, describeEnd } from '../workbench/commands.ts';
import { setupTimeoutMs } from '../workbench/setup.ts';

type Options = Omit<CommandOptions, 'timeoutMs'>;

export const shell: Handler<InputOf<'shell'>> = {
  /** Every command gets the repository's secrets, so a rule that asks about them asks here. One that denies them withholds them. */
  async extraActs(context) {
    return getsSecrets(await benchOf(context), context) ? [{ effects: ['secretAccess'] }] : [];
  },

  async preview({ command }) {
    return { title: 'Run a command', command };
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
    const startedAt = Date.now();
    try {
      const setupProblem = await setUpIfDue(bench, context, options);
      const result = await bench.commands.run(command, { ...options, timeoutMs });
      const scrubbed = await bench.commands.scrub(startedAt, bench.worktree.snapshot);
      const lines = [
        setupProblem,
        result.output.trimEnd() || '[No output.]',
        `[${describeEnd(result, timeoutMs)}]`,
        scrubbed.length > 0 &&
          `[Secrets must not enter the repository. They were masked in ${scrubbed.join(', ')}, and any commit of this command was undone.]`,
      ];
      const failed = result.ended === 'aborted' ? 'interrupted' : 'error';
      return { status: result.exitCode === 0 ? 'ok' : failed, text: lines.filter(Boolean).join('\n') };
    } finally {
      live.close();
    }
  },
};

function getsSecrets(bench: Bench, { preset }: CallContext): boolean {
  return bench.secrets.any && ruleOnEffect(preset, 'secretAccess').decision !== 'deny';
}

/** Only commands need what the setup installs, so a turn that runs none never waits for it. Gives its failure, if any. */
async function setUpIfDue(
  bench: Bench,
  { turn: { journal } }: CallContext,
  options: Options,
): Promise<string | undefined> {
  const { setupCommand } = bench.worktree.repo;
  if (!setupCommand || !(await bench.setup.isDue(setupCommand))) return undefined;

  journal.add({
    kind: 'notice',
    topic: 'worktree',
    text: "Running the repository's setup command",
    detail: setupCommand,
  });
  await journal.commit();
  await bench.setup.clear();
  const result = await bench.commands.run(setupCommand, { ...options, timeoutMs: setupTimeoutMs });
  if (result.ended === 'aborted') return undefined;
  await bench.setup.set(setupCommand, result.exitCode === 0);
  if (result.exitCode === 0) return undefined;

  const end = describeEnd(result, setupTimeoutMs);
  journal.add({ kind: 'notice', topic: 'worktree', text: `The setup command failed. ${end}`, detail: result.output });
  return `[The repository's setup command ran first, and failed. ${end}]\n$ ${setupCommand}\n${result.output.slice(-4000)}\n[Your command:]`;
}
