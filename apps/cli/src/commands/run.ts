import { sendInput } from '@detent/core/conversations';
import { listRequests } from '@detent/core/requests';
import { enterAsFirstAdmin, listProviders } from '@detent/core/workspaces';
import { explain } from '../explain.ts';
import { type Backend, withBackend } from '../run/backend.ts';
import { deliverChanges } from '../run/branch.ts';
import { printReport, type Report, reportOn } from '../run/report.ts';
import { findRunTarget } from '../run/space.ts';
import { Terminal } from '../run/terminal.ts';
import { takeTurn } from '../run/turn.ts';
import { Watcher } from '../run/watcher.ts';
import { stopSignal } from '../supervision/signals.ts';

/** What a shell reports for a command that Ctrl-C ended. */
const interruptedCode = 130;

interface Options {
  readonly repo?: string;
  readonly space?: string;
  readonly workspace?: string;
  readonly json?: boolean;
}

export async function run(words: readonly string[], options: Options): Promise<void> {
  const terminal = new Terminal(options.json === true);
  const interrupted = stopSignal();
  let report: Report | undefined;
  try {
    const prompt = readPrompt(words);
    await withBackend(terminal, interrupted, async (backend) => {
      report = await runTurn(backend, terminal, interrupted, { ...options, prompt });
      if (options.json) terminal.json(report);
      else printReport(terminal, report, backend.instance !== undefined);
    });
  } catch (error) {
    terminal.note(`detent: ${explain(error)}`);
    if (options.json && !report) terminal.json({ status: 'failed', error: explain(error) });
  }
  await terminal.flush();
  if (report?.status === 'completed') process.exit(0);
  process.exit(interrupted.aborted ? interruptedCode : 1);
}

function readPrompt(words: readonly string[]): string {
  const { data, error } = sendInput.safeParse({ conversationId: '', text: words.join(' ') });
  if (error) throw new Error(error.issues.map(({ message }) => message).join(' '));
  return data.text;
}

async function runTurn(
  backend: Backend,
  terminal: Terminal,
  interrupted: AbortSignal,
  options: Options & { readonly prompt: string },
): Promise<Report> {
  const ctx = await enterAsFirstAdmin(backend.services, options.workspace);
  if ((await listProviders(ctx, { limit: 1 })).items.length === 0) {
    throw new Error(
      'This workspace has no model provider yet. Run “detent start” and add one in Settings. DETENT_PROVIDER is read only when the first admin is made.',
    );
  }
  const place = await findRunTarget(ctx, terminal, options);
  const { space, conversationId } = place;
  if (interrupted.aborted) throw new Error('Stopped before the turn began.');

  const watcher = new Watcher(backend, { spaceId: space.id, conversationId }, interrupted);
  try {
    const session = { ctx, terminal, watcher, interrupted };
    const turn = await takeTurn(session, conversationId, options.prompt);
    const { items: exits } = await listRequests(ctx, ['plan_exit'], {
      workspaceId: ctx.workspaceId,
      conversationId,
      limit: 1,
    });
    if (exits.length > 0) terminal.note('The agent asks to leave Plan mode. Decide that in the inbox.');
    const delivery = await deliverChanges(session, place, turn, options.prompt);
    return reportOn(backend.instance?.url ?? ctx.config.url, space, turn, delivery);
  } finally {
    await watcher.close();
  }
}
