import type { Ask, requests } from '@detent/db';
import { listHosts } from '@detent/modes';
import type { Context } from '../access/actor.ts';
import { type Action, outranks } from '../access/permissions.ts';

type Row = typeof requests.$inferSelect;

/** What a turn's call asked. A check's request is its review's to open and to answer. */
export type Request = Row & { turnId: string; callId: string; kind: Ask['kind']; ask: Ask };

export function isOfTurn(row: Row): row is Request {
  return row.turnId !== null;
}

/** Who may answer which kind: in a turn that they started, and in anyone's. */
const answering: Record<Request['kind'], { readonly own: Action; readonly any: Action }> = {
  question: { own: 'answerOwnQuestion', any: 'answerAnyQuestion' },
  confirmation: { own: 'confirmOwnCall', any: 'confirmAnyCall' },
  plan_exit: { own: 'decideOwnPlanExit', any: 'decideAnyPlanExit' },
};

export function actionToAnswer(ctx: Context, kind: Request['kind'], turnStartedBy: string): Action {
  return answering[kind][turnStartedBy === ctx.actor.user.id ? 'own' : 'any'];
}

/** Why the caller may allow this call but not remember it, if so. */
export function whyNotRemember(ctx: Context, ask: Request['ask']): string | undefined {
  const remembers = ask.kind === 'confirmation' ? ask.remembers : [];
  const needed = remembers.find(({ role }) => role && outranks(role, ctx.role))?.role;
  return (
    needed &&
    `An ${needed} wrote the rule that asks about this, so only an ${needed} can have it remembered. You can allow it once.`
  );
}

export interface Decided {
  readonly by: string;
  readonly granted: boolean;
  readonly note?: string;
}

export function describeDecision({ by, granted, note }: Decided, title: string): string {
  return `${by} ${granted ? 'allowed' : 'declined'} “${title}”${note ? `: ${note}` : '.'}`;
}

/**
 * What the model is told about hosts that a command was refused, since that call has its result already. Without
 * `decided`, nobody answered.
 */
export function promptAfterRefusal(ask: Ask, decided?: Decided): string | undefined {
  if (ask.kind !== 'confirmation' || !ask.hosts?.refusedIn) return undefined;
  const { targets, refusedIn } = ask.hosts;
  const hosts = listHosts(targets, targets.length);
  const note = decided?.note ? ` Their note: ${decided.note}` : '';
  if (!decided?.granted) {
    return `${decided ? 'A person declined' : 'Nobody answered about'} ${hosts}. Work without that: you will not get it in this turn.${note}`;
  }
  return refusedIn === 'setup'
    ? `A person allowed the repository's setup command to reach ${hosts}. It will run again before your next command.${note}`
    : `A person allowed ${hosts} for the command that was refused it. Nothing was run again. If you still need it, and repeating what the command already did is safe, run exactly the same command line again.${note}`;
}
