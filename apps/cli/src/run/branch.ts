import { type AskedOperation, describeBranch, getOperation, requestOperation } from '@detent/core/operations';
import { excerpt } from '@detent/core/platform';
import { listChanges, probeCall } from '@detent/core/spaces';
import { callsOf } from '@detent/transcript';
import type { RunTarget } from './space.ts';
import type { EndedTurn, Session } from './turn.ts';

const subjectLength = 72;

export interface Delivery {
  /** Whether the space differs from its base. */
  readonly changed: boolean;
  /** Brings all of the changes into a clone. Null while the repository does not have them. */
  readonly checkoutCommand: string | null;
  /** Why the changes were not committed or pushed. */
  readonly heldBack: string | null;
}

/**
 * Commits what the turn changed. A fresh space of a local repository also has its branch pushed: that branch is new,
 * so the checkout's files and current branch stay as they are.
 */
export async function deliverChanges(
  session: Session,
  { space, isFreshAndLocal }: RunTarget,
  turn: EndedTurn,
  prompt: string,
): Promise<Delivery> {
  const { ctx } = session;
  const spaceId = space.id;
  if (!space.repo || (await listChanges(ctx, { spaceId })).files.length === 0) {
    return { changed: false, checkoutCommand: null, heldBack: null };
  }

  let heldBack: string | null = null;
  const before = await describeBranch(ctx, { spaceId });
  const wrote = turn.log.some((body) => body.kind === 'ended' && body.changedFiles);
  const commits = wrote && before.uncommittedFiles > 0;
  if (commits) {
    const message = excerpt(prompt, subjectLength);
    heldBack =
      (await objection(session, turn, 'git_commit', { message })) ??
      (await perform(session, spaceId, { kind: 'commit', message }));
  }
  if (!heldBack && isFreshAndLocal && (commits || before.pushed !== 'current')) {
    heldBack = (await objection(session, turn, 'git_push', {})) ?? (await perform(session, spaceId, { kind: 'push' }));
  }
  const { pushed, uncommittedFiles, checkoutCommand } = await describeBranch(ctx, { spaceId });
  const arrived = pushed === 'current' && uncommittedFiles === 0;
  return { changed: true, checkoutCommand: arrived ? checkoutCommand : null, heldBack };
}

/** Running the command is the person's consent where Detent asks only by default. It overrides no rule and no refusal. */
async function objection(
  { ctx }: Session,
  turn: EndedTurn,
  tool: 'git_commit' | 'git_push',
  input: Record<string, string>,
): Promise<string | undefined> {
  if (tool === 'git_push' && wasDeniedPush(turn)) return "The agent's own push was denied.";
  const { spaceId, agentId, mode } = turn;
  const situation = { workspaceId: ctx.workspaceId, spaceId, agentId, mode: mode ?? undefined };
  const { decision, rule, reason } = await probeCall(ctx, { ...situation, tool, input });
  return decision === 'allow' || (decision === 'prompt' && !rule) ? undefined : reason;
}

function wasDeniedPush({ log }: EndedTurn): boolean {
  const pushes = log
    .flatMap((body) => (body.kind === 'reply' ? callsOf(body) : []))
    .filter(({ name }) => name === 'git_push');
  return log.some(
    (body) => body.kind === 'result' && body.status === 'denied' && pushes.some(({ id }) => id === body.callId),
  );
}

/** Says why it failed, if it did. */
async function perform({ ctx, watcher }: Session, spaceId: string, input: AskedOperation): Promise<string | null> {
  const requested = await requestOperation(ctx, spaceId, input);
  const { status, report } = await watcher.until(async () => {
    const operation = await getOperation(ctx, requested);
    return ['completed', 'failed'].includes(operation.status) ? operation : undefined;
  });
  return status === 'failed' ? report : null;
}
