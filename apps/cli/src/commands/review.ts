import { getReview, openReview, reportReview } from '@detent/core/reviews';
import { enterAsFirstAdmin } from '@detent/core/workspaces';
import { explain } from '../explain.ts';
import { exitCodes } from '../review/exit-codes.ts';
import { printReport, type Report, reportOn } from '../review/report.ts';
import { awaitRound } from '../review/round.ts';
import { type Named, readTarget, type Target, toOpen } from '../review/target.ts';
import { type Backend, withBackend } from '../run/backend.ts';
import { Terminal } from '../run/terminal.ts';
import { Watcher } from '../run/watcher.ts';
import { stopSignal } from '../supervision/signals.ts';

interface Options extends Named {
  readonly workspace?: string;
  readonly json?: boolean;
}

export async function review(link: string | undefined, options: Options): Promise<void> {
  const terminal = new Terminal(options.json === true);
  const interrupted = stopSignal();
  let report: Report | undefined;
  try {
    const target = await readTarget(link, options);
    await withBackend(terminal, interrupted, async (backend) => {
      report = await runReview(backend, terminal, interrupted, target, options.workspace);
      if (options.json) terminal.json(report);
      else printReport(terminal, report, backend.instance !== undefined);
    });
  } catch (error) {
    terminal.note(`detent: ${explain(error)}`);
    if (options.json && !report) terminal.json({ outcome: null, verdict: null, error: explain(error) });
  }
  await terminal.flush();
  process.exit(exitCodes[report && !report.stopped ? report.outcome : 'error']);
}

async function runReview(
  backend: Backend,
  terminal: Terminal,
  interrupted: AbortSignal,
  target: Target,
  workspace: string | undefined,
): Promise<Report> {
  const ctx = await enterAsFirstAdmin(backend.services, workspace);
  const input = await toOpen(ctx, target);
  if (interrupted.aborted) throw new Error('Stopped before the review began.');
  const place = await openReview(ctx, input);

  const watcher = new Watcher(backend, place, interrupted);
  const { id } = await awaitRound({ ctx, terminal, watcher, interrupted }, place).finally(() => watcher.close());
  // This command's own worker may be gone before it gets to the job that tells GitHub.
  if (!interrupted.aborted) await reportReview(ctx, id);
  return reportOn(backend.instance?.url ?? ctx.config.url, await getReview(ctx, place), interrupted.aborted);
}
