import { type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { type Action, whyNot } from '../access/permissions.ts';
import { type Page, type Paging, workspacePageInput } from '../platform/input/fields.ts';
import { proposalsById, waitingProposals } from '../proposals/read.ts';
import { requestsById, waitingRequests } from '../requests/list.ts';
import { disputesById, waitingDisputes } from '../reviews/findings/disputes.ts';
import { reviewsById, waitingReviews } from '../reviews/list.ts';
import { runsById, waitingRuns } from '../runs/views.ts';

interface SectionSource {
  /** It is in the inbox of those who may do this. */
  readonly action: Action;
  /** Selects the `id` of each row that waits. */
  waiting(ctx: Context): SQLWrapper;
  load(ctx: Context, ids: string[]): Promise<{ id: string }[]>;
  readonly newestFirst: boolean;
}

/** What holds up an agent comes first, then what holds up a run, then what has yet to start or to be published. */
const sources = {
  requests: { action: 'answerOwnQuestion', waiting: waitingRequests, load: requestsById, newestFirst: false },
  runs: { action: 'runPipelines', waiting: waitingRuns, load: runsById, newestFirst: true },
  proposals: { action: 'approve', waiting: waitingProposals, load: proposalsById, newestFirst: false },
  disputes: { action: 'answerDispute', waiting: waitingDisputes, load: disputesById, newestFirst: false },
  reviews: { action: 'publishReview', waiting: waitingReviews, load: reviewsById, newestFirst: true },
} as const satisfies Record<string, SectionSource>;

type Section = keyof typeof sources;
const allSections = Object.keys(sources) as Section[];

export type InboxItem<Of extends Section = Section> = {
  [Each in Of]: Awaited<ReturnType<(typeof sources)[Each]['load']>>[number] & { readonly section: Each };
}[Of];

/** The cursor is the section and the id of the last item. */
export const inboxInput = workspacePageInput.extend({
  cursor: z
    .string()
    .refine(
      (cursor) => z.templateLiteral([z.enum(allSections), ':', z.uuid()]).safeParse(cursor).success,
      'Use the nextCursor of the page before.',
    )
    .nullish(),
});

/** What waits for the caller, in the sections that they may act on. */
export function listInbox<Of extends Section = Section>(
  ctx: Context,
  paging: Paging,
  only?: Of,
): Promise<Page<InboxItem<Of>>> {
  const theirs = (only ? [only] : (allSections as Of[])).filter((section) => !whyNot(ctx, sources[section].action));
  return listWaiting(ctx, paging, theirs);
}

/** One query says what waits, and in which order. Only the items of the page are then read. */
export async function listWaiting<Of extends Section>(
  ctx: Context,
  { cursor, limit }: Paging,
  sections: readonly Of[],
): Promise<Page<InboxItem<Of>>> {
  const [lastSection, lastId] = cursor?.split(':') ?? [];
  const reached = allSections.indexOf(lastSection as Section);
  const selects = sections.flatMap((section) => {
    const { waiting, newestFirst } = sources[section];
    const rank = allSections.indexOf(section);
    if (rank < reached) return [];
    const [order, beyond] = newestFirst ? [sql`id desc`, sql`id < ${lastId}`] : [sql`id`, sql`id > ${lastId}`];
    return sql`(
      select ${section}::text as section, id, ${rank}::int as rank, row_number() over (order by ${order}) as place
      from ${waiting(ctx)} as waiting where ${rank === reached ? beyond : sql`true`} order by ${order} limit ${limit + 1})`;
  });
  if (selects.length === 0) return { items: [], nextCursor: null };
  const { rows } = await ctx.db.execute<{ section: Of; id: string }>(
    sql`select * from (${sql.join(selects, sql` union all `)}) as inbox order by rank, place limit ${limit + 1}`,
  );

  const shown = rows.slice(0, limit);
  const items = await Promise.all(
    sections.map(async (section) => {
      const ids = shown.filter((row) => row.section === section).map(({ id }) => id);
      const loaded = ids.length > 0 ? await sources[section].load(ctx, ids) : [];
      const byId = new Map(loaded.map((item) => [item.id, { ...item, section } as InboxItem<Of>]));
      return ids.flatMap((id) => byId.get(id) ?? []);
    }),
  );
  const last = rows.length > limit ? shown.at(-1) : undefined;
  return { items: items.flat() as InboxItem<Of>[], nextCursor: last ? `${last.section}:${last.id}` : null };
}
