import type { Context } from '@detent/core/access';
import { entriesAfter, loadConversation, sendInput, sendMessage } from '@detent/core/conversations';
import { listRequests, type OpenRequest } from '@detent/core/requests';
import { getTurn, stopTurn } from '@detent/core/turns';
import type { EntryBody } from '@detent/transcript';
import { askInTerminal } from './ask.ts';
import { Printer } from './printer.ts';
import type { Terminal } from './terminal.ts';
import type { Watcher } from './watcher.ts';

export interface Session {
  readonly ctx: Context;
  readonly terminal: Terminal;
  readonly watcher: Watcher;
  readonly interrupted: AbortSignal;
}

export type EndedTurn = Awaited<ReturnType<typeof getTurn>> & { readonly log: readonly EntryBody[] };

/** Sends the message, and shows its turn until that has ended. */
export async function takeTurn(session: Session, conversationId: string, text: string): Promise<EndedTurn> {
  const { ctx, terminal, watcher, interrupted } = session;
  const printer = new Printer(terminal, (await loadConversation(ctx.db, conversationId)).lastSeq);
  const { turnId, warning } = await sendMessage(
    ctx,
    sendInput.parse({ conversationId, text, attended: terminal.attended }),
  );
  watcher.onText(turnId, (delta) => printer.stream(delta));
  if (warning) terminal.note(warning);
  if ((await getTurn(ctx, { turnId })).status === 'queued') terminal.quiet('Waiting for other work in this space');

  let asking: { readonly id: string; readonly withdrawal: AbortController } | undefined;
  function keepAsking(request: OpenRequest | undefined): void {
    if (asking?.id === request?.id) return;
    asking?.withdrawal.abort();
    asking = request && { id: request.id, withdrawal: new AbortController() };
    if (!request || !asking) return;
    askInTerminal(ctx, terminal, request, asking.withdrawal.signal).catch(() => {
      terminal.note('Your answer could not be stored.');
      asking = undefined;
    });
  }

  return watcher.until(async () => {
    // Read before the entries, so that a turn that has ended is printed to its end.
    const turn = await getTurn(ctx, { turnId });
    const open = await listRequests(ctx, ['question', 'confirmation'], {
      workspaceId: ctx.workspaceId,
      conversationId,
      limit: 1,
    });
    printer.add(await entriesAfter(ctx.db, conversationId, printer.seq), turnId);
    keepAsking(open.items[0]);
    if (['completed', 'failed', 'stopped'].includes(turn.status)) return { ...turn, log: printer.log };
    if (interrupted.aborted && !turn.stopRequested) await stopTurn(ctx, { turnId });
    return undefined;
  });
}
