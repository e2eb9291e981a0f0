import type { SpaceView } from '@detent/core/spaces';
import { textOf } from '@detent/transcript';
import type { Delivery } from './branch.ts';
import type { Terminal } from './terminal.ts';
import type { EndedTurn } from './turn.ts';

/** What `--json` prints. */
export interface Report
  extends Delivery,
    Pick<EndedTurn, 'spaceId' | 'conversationId' | 'status' | 'mode' | 'outcome' | 'usage' | 'error' | 'receipt'> {
  readonly turnId: string;
  /** The last reply. */
  readonly text: string;
  readonly branch: string | null;
  /** The space in a browser. */
  readonly url: string;
}

export function reportOn(origin: string, space: SpaceView, turn: EndedTurn, delivery: Delivery): Report {
  const { id: turnId, spaceId, conversationId, status, mode, outcome, usage, error, receipt, log } = turn;
  const last = log.findLast((body) => body.kind === 'reply');
  return {
    turnId,
    spaceId,
    conversationId,
    status,
    mode,
    outcome,
    text: last ? textOf(last) : '',
    branch: space.repo?.branch ?? null,
    ...delivery,
    url: `${origin}/w/${space.workspaceId}/spaces/${spaceId}`,
    usage,
    receipt,
    error,
  };
}

export function printReport(terminal: Terminal, report: Report, isServing: boolean): void {
  const { status, error, usage, changed, branch, checkoutCommand, heldBack, url } = report;
  if (status !== 'completed') terminal.note(status === 'stopped' ? 'Stopped.' : `The turn failed. ${error}`);
  terminal.quiet(`${describeUsage(usage)}. To go on: detent run --space ${report.spaceId} …`);
  if (!changed) return;

  const lines = checkoutCommand
    ? [`The changes are on the branch ${branch}. To get them:`, `  ${checkoutCommand}`]
    : [
        `The changes are in Detent, for the branch ${branch}. ${heldBack ?? 'They are not pushed.'}`,
        `To push them or download a patch, ${isServing ? '' : 'run “detent start” and '}open:`,
        `  ${url}`,
      ];
  terminal.write(`\n${lines.join('\n')}\n`);
}

export function describeUsage({ tokens, costMicros }: { tokens: number; costMicros: number | null }): string {
  const cost = costMicros === null ? 'cost unknown' : `$${(costMicros / 1e6).toFixed(4)}`;
  return `${tokens.toLocaleString('en')} tokens, ${cost}`;
}
