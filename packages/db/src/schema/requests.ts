import type { AskedHosts, Rule } from '@detent/modes';
import type { Json } from '@detent/transcript';
import { sql } from 'drizzle-orm';
import { check, index, json, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { moment } from './columns.ts';
import { conversationId, turns } from './conversations.ts';
import { users } from './identity.ts';
import { reviewRounds } from './reviews.ts';
import { spaceId } from './spaces.ts';
import { tenant } from './workspaces.ts';

/** What a call would do, as the person who confirms it sees it. */
export interface Preview {
  readonly title: string;
  readonly command?: string;
  /** For an MCP tool, the arguments that `command` spells out. */
  readonly input?: Json;
  readonly diff?: string;
  /** Stands for the state that was shown. A grant is void once this has changed. */
  readonly fingerprint?: string;
}

export interface Confirmation extends Preview {
  readonly kind: 'confirmation';
  readonly reason: string;
  readonly remembers: readonly Rule[];
  /** Set where `command` wants hosts that are not allowed yet. */
  readonly hosts?: AskedHosts;
}

/** What a turn can ask. */
export type Ask =
  | { readonly kind: 'question'; readonly question: string; readonly options: readonly string[] }
  | { readonly kind: 'plan_exit'; readonly summary: string }
  | Confirmation;

/** Whether a round's check command may run untrusted code. The round has the command and the commit. */
type CheckAsk = { readonly kind: 'check' };

/** Everything that waits for a person's answer: a turn's call, or a round's check. */
export const requests = pgTable(
  'requests',
  {
    ...tenant(),
    spaceId: spaceId(),
    conversationId: conversationId(),
    turnId: uuid().references(() => turns.id),
    callId: text(),
    roundId: uuid()
      .references(() => reviewRounds.id)
      .unique('requests_one_per_round'),
    kind: text().$type<(Ask | CheckAsk)['kind']>().notNull(),
    ask: json().$type<Ask | CheckAsk>().notNull(),
    status: text({ enum: ['open', 'answered', 'granted', 'rejected', 'expired', 'lapsed'] })
      .notNull()
      .default('open'),
    /** The answer to a question, or the note on a decision. */
    answer: text(),
    answeredBy: uuid().references(() => users.id),
    /** When the decision on a plan exit was used up, by the agent or by another change of mode. */
    spentAt: moment(),
  },
  (table) => [
    index().on(table.workspaceId, table.status),
    index().on(table.turnId),
    index().on(table.spaceId),
    uniqueIndex('requests_one_open_plan_exit')
      .on(table.spaceId)
      .where(sql`${table.kind} = 'plan_exit' and ${table.status} = 'open'`),
    check(
      'requests_of_call_or_check',
      sql`case when ${table.kind} = 'check' then ${table.roundId} is not null and ${table.turnId} is null
        else ${table.roundId} is null and ${table.turnId} is not null and ${table.callId} is not null end`,
    ),
  ],
);
