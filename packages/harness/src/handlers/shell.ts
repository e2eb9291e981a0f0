import { auditCommand } from '@detent/core/worker';
import { actsOfPolicy } from '@detent/modes';
import { type CallContext, type Handler, withRepository } from '../calls/handler.ts';
import { LiveText } from '../live-text.ts';

export const shell: Handler<'shell'> = {
  async extraActs({ environment }) {
    return actsOfPolicy((await environment()).policy);
  },

  async preview({ command }, context) {
    return { title: 'Run a command', command, fingerprint: await namedFiles(context) };
  },

  async run({ command, timeoutSeconds }, context) {
    const { turn, callId, acts } = context;
    const environment = await context.environment();
    const live = new LiveText(turn, callId);
    try {
      const setupProblem = await setUpIfDue(context, live);
      const effects = acts.flatMap((act) => act.effects);
      const result = await auditCommand(turn.worker, turn.attempt, effects, () =>
        environment.exec(command, { timeoutMs: timeoutSeconds * 1000, signal: turn.signal, onOutput: live.write }),
      );
      const opening = setupProblem ? `${setupProblem}\n` : '';
      const output = result.output.trimEnd();
      const failed = result.ended === 'aborted' ? 'interrupted' : 'error';
      return {
        status: result.exitCode === 0 ? 'ok' : failed,
        text: `${opening}${output || '[No output.]'}\n[${result.summary}]`,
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
async function namedFiles({ turn, acts, environment }: CallContext): Promise<string> {
  const { files, history } = await environment();
  const words = new Set(acts.flatMap((act) => act.words?.slice(1) ?? []));
  const paths = await Promise.all([...words].map((word) => files.pathOf(word).catch(() => [])));
  return history.fingerprint(withRepository(turn).worktree.snapshot, paths.flat());
}

/** Only commands need what the setup installs, so a turn that runs none never waits for it. Gives its failure, if any. */
async function setUpIfDue(context: CallContext, live: LiveText): Promise<string | undefined> {
  const { turn, callId } = context;
  const { journal, signal } = turn;
  const environment = await context.environment();
  const { setupCommand } = withRepository(turn).worktree.repo;
  if (!setupCommand || !(await environment.needsSetup(setupCommand))) return undefined;

  journal.add({
    kind: 'notice',
    topic: 'worktree',
    callId,
    text: "Started the repository's setup command",
    detail: setupCommand,
  });
  await journal.commit();
  const result = await environment.setUp(setupCommand, { signal, onOutput: live.write });
  if (result.ended === 'aborted' || result.exitCode === 0) return undefined;

  journal.add({
    kind: 'notice',
    topic: 'worktree',
    callId,
    text: `The setup command failed. ${result.summary}`,
    detail: result.output,
  });
  return `[The repository's setup command ran first, and failed. ${result.summary}]\n$ ${setupCommand}\n${result.output.slice(-4000)}\n[Your command:]`;
}
