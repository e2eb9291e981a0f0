import { agents, type auditEvents, turns, users } from '@detent/db';
import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { type AuditAction, auditActions } from '../access/audited/index.ts';
import type { AuditKind } from '../access/audited/kinds.ts';
import type { Wording } from '../access/audited/wording.ts';
import { links } from '../platform/links.ts';
import { findTargets, type Target } from './targets.ts';

type Row = typeof auditEvents.$inferSelect;

/** Reads as a sentence in this order: `who`, `did`, `target`, `rest`. */
export interface AuditEvent {
  readonly id: string;
  readonly createdAt: Date;
  readonly action: AuditAction;
  readonly kind: AuditKind;
  readonly who: string;
  /** How they acted, unless it was in a browser. */
  readonly through: string | null;
  readonly did: string;
  readonly target: Target | null;
  readonly rest: string | null;
  readonly note: string | null;
}

const channels: Partial<Record<string, string>> = { token: 'With an API token', cli: 'From the command line' };

// `audit` took only details that fit the action.
const wordingOf = ({ action }: Row): Wording<object> => auditActions[action as AuditAction] as Wording<object>;

/** One query for each type of target, however many events there are. */
export async function describeEvents(ctx: Context, rows: readonly Row[]): Promise<AuditEvent[]> {
  const [targets, turnsActing] = await Promise.all([targetsOf(ctx, rows), turnsOf(ctx, rows)]);
  return rows.map((row) => {
    const { id, createdAt, actor, targetId, details } = row;
    const { kind, target: type, say } = wordingOf(row);
    const { did, rest, note, setting } = say(details);
    const turn = turnsActing.get(actor.id ?? '');
    const inSettings = setting ? { name: setting.name, href: links.settings(ctx.workspaceId, setting.page) } : null;
    return {
      id,
      createdAt,
      action: row.action as AuditAction,
      kind,
      who: turn?.agent ?? actor.name ?? 'Detent',
      through: turn ? `An agent, working for ${turn.person}` : (channels[actor.kind] ?? null),
      did,
      target: targets.get(`${type} ${targetId}`) ?? inSettings,
      rest: rest ?? null,
      note: note || null,
    };
  });
}

async function targetsOf(ctx: Context, rows: readonly Row[]): Promise<Map<string, Target>> {
  const found = await Promise.all(
    Object.entries(findTargets).map(async ([type, find]) => {
      const ids = new Set(rows.filter((row) => wordingOf(row).target === type).map(({ targetId }) => targetId));
      const targets = ids.size > 0 ? await find(ctx, [...ids]) : [];
      return targets.map(({ id, ...target }) => [`${type} ${id}`, target] as const);
    }),
  );
  return new Map(found.flat());
}

async function turnsOf({ db }: Context, rows: readonly Row[]): Promise<Map<string, { agent: string; person: string }>> {
  const ids = rows.flatMap(({ actor }) => (actor.kind === 'turn' && actor.id ? actor.id : []));
  const found = await db
    .select({ id: turns.id, agent: agents.name, person: users.name })
    .from(turns)
    .innerJoin(agents, eq(agents.id, turns.agentId))
    .innerJoin(users, eq(users.id, turns.startedBy))
    .where(inArray(turns.id, ids));
  return new Map(found.map(({ id, ...names }) => [id, names]));
}
