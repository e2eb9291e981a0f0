import { auditEvents, users } from '@detent/db';
import { and, eq, gte, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type AuditAction, auditActions } from '../access/audited/index.ts';
import { type AuditKind, auditKinds } from '../access/audited/kinds.ts';
import { type Export, exportFormat, exportRows, maxExportRows } from '../platform/export.ts';
import { type Page, type Paging, paging, period, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { type AuditEvent, describeEvents } from './describe.ts';

const auditFilter = workspaceInput.extend({
  kind: z.enum(Object.keys(auditKinds) as AuditKind[]).optional(),
  userId: z.uuid().optional(),
  ...period,
});

export const listAuditInput = auditFilter.extend(paging);
export const exportAuditInput = auditFilter.extend({ format: exportFormat });

type Filter = z.output<typeof auditFilter>;

const actorId = sql`${auditEvents.actor}->>'id'`;

/** Newest first. */
export async function listAudit(ctx: Context, input: z.output<typeof listAuditInput>): Promise<Page<AuditEvent>> {
  const { items, nextCursor } = await stored(ctx, input, input);
  return { items: await describeEvents(ctx, items), nextCursor };
}

/** The JSON also has what each event recorded. */
export async function exportAudit(ctx: Context, input: z.output<typeof exportAuditInput>): Promise<Export> {
  const { items } = await stored(ctx, input, { limit: maxExportRows + 1 });
  const rows = (await describeEvents(ctx, items)).map((event, at) => {
    const { id, createdAt, kind, action, who, through, did, target, rest, note } = event;
    const { actor, targetId, details } = items[at] ?? {};
    return {
      id,
      time: createdAt,
      kind: auditKinds[kind],
      who,
      through,
      sentence: `${[who, did, target && `“${target.name}”`, rest].filter(Boolean).join(' ')}.`,
      note,
      link: target?.href ? ctx.config.url + target.href : null,
      action,
      ...(input.format === 'json' && { actor, targetId, details }),
    };
  });
  return exportRows('audit-log', input.format, rows);
}

/** Everyone who has ever been a member: what a removed one did is still in the log. */
export function auditedPeople(ctx: Context): Promise<{ id: string; name: string; email: string }[]> {
  permit(ctx, 'readAudit');
  const joining: AuditAction[] = ['workspace.create', 'member.accept'];
  return ctx.db
    .selectDistinct({ id: users.id, name: users.name, email: users.email })
    .from(auditEvents)
    .innerJoin(users, eq(sql`${users.id}::text`, actorId))
    .where(and(eq(auditEvents.workspaceId, ctx.workspaceId), inArray(auditEvents.action, joining)))
    .orderBy(users.name);
}

function stored(ctx: Context, filter: Filter, portion: Paging): Promise<Page<typeof auditEvents.$inferSelect>> {
  permit(ctx, 'readAudit');
  const options = { by: auditEvents.id, where: matching(filter), newestFirst: true };
  return page(ctx.db.select().from(auditEvents), options, portion);
}

function matching({ workspaceId, kind, userId, from, to }: Filter): SQL | undefined {
  const ofKind = Object.entries(auditActions).flatMap(([action, wording]) => (wording.kind === kind ? action : []));
  return and(
    eq(auditEvents.workspaceId, workspaceId),
    kind && inArray(auditEvents.action, ofKind),
    userId ? eq(actorId, userId) : undefined,
    from && gte(auditEvents.createdAt, from),
    to && lt(auditEvents.createdAt, to),
  );
}
