import { verdicts } from '@detent/db';
import { desc, inArray } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type Export, exportFormat, exportRows, maxExportRows } from '../platform/export.ts';
import { matching, verdictFilter, verdictSummaries } from './list.ts';

export const exportVerdictsInput = verdictFilter.extend({ format: exportFormat });

/** The JSON also has each verdict's inputs and judgement, which is all that a replay needs. */
export async function exportVerdicts(ctx: Context, input: z.output<typeof exportVerdictsInput>): Promise<Export> {
  permit(ctx, 'inspectVerdicts');
  const listed = await verdictSummaries(ctx)
    .where(matching(input))
    .orderBy(desc(verdicts.id))
    .limit(maxExportRows + 1);
  const whole = await ctx.db
    .select()
    .from(verdicts)
    .where(
      inArray(
        verdicts.id,
        listed.map(({ id }) => id),
      ),
    );
  const byId = new Map(whole.map((verdict) => [verdict.id, verdict]));
  const rows = listed.map(({ roundCostMicros, ...summary }) => {
    const { inputs, judgement } = byId.get(summary.id) ?? {};
    const roundCostUsd = roundCostMicros === null ? null : roundCostMicros / 1e6;
    if (input.format === 'json') return { ...summary, roundCostUsd, inputs, judgement };
    const states = Object.fromEntries(judgement?.axes.map(({ name, state }) => [name, state]) ?? []);
    return { ...summary, roundCostUsd, ...states, reasons: judgement?.reasons.map(({ text }) => text).join('\n') };
  });
  return exportRows('verdicts', input.format, rows);
}
