import { reviews, verdicts } from '@detent/db';
import { desc, eq, inArray } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type Export, exportedCost, exportFormat, exportRows, maxExportRows } from '../platform/export.ts';
import { totals } from '../turns/ledger.ts';
import { sinceLastVerdict } from './cost.ts';
import { matching, verdictFilter, verdictSummaries } from './list.ts';

export const exportVerdictsInput = verdictFilter.extend({ format: exportFormat });

/**
 * `costUsd` is the column to add up: verdicts share a round, and a cancelled round has none. The JSON also has each
 * verdict's inputs and judgement, which is all that a replay needs.
 */
export async function exportVerdicts(ctx: Context, input: z.output<typeof exportVerdictsInput>): Promise<Export> {
  permit(ctx, 'inspectVerdicts');
  const listed = await verdictSummaries(ctx)
    .where(matching(input))
    .orderBy(desc(verdicts.id))
    .limit(maxExportRows + 1);
  const whole = await ctx.db
    .select({
      id: verdicts.id,
      inputs: verdicts.inputs,
      judgement: verdicts.judgement,
      costMicros: sinceLastVerdict(totals.costMicros),
      knownMicros: sinceLastVerdict(totals.knownMicros),
    })
    .from(verdicts)
    .innerJoin(reviews, eq(reviews.id, verdicts.reviewId))
    .where(
      inArray(
        verdicts.id,
        listed.map(({ id }) => id),
      ),
    );
  const byId = new Map(whole.map((verdict) => [verdict.id, verdict]));
  const rows = listed.map(
    ({ roundCostMicros, roundKnownMicros: _roundKnownMicros, mergeBase, warnings, ...summary }) => {
      const { inputs, judgement, costMicros = null, knownMicros = 0 } = byId.get(summary.id) ?? {};
      const roundCostUsd = exportedCost(roundCostMicros, input.format);
      const knownCostUsd = costMicros === null && knownMicros === 0 ? null : knownMicros / 1e6;
      const spent = { costUsd: exportedCost(costMicros, input.format), knownCostUsd };
      if (input.format === 'json')
        return { ...summary, roundCostUsd, ...spent, mergeBase, warnings, inputs, judgement };
      const states = Object.fromEntries(judgement?.axes.map(({ name, state }) => [name, state]) ?? []);
      const reasons = judgement?.reasons.map(({ text }) => text).join('\n');
      return { ...summary, roundCostUsd, ...states, reasons, ...spent, mergeBase, warnings: warnings.join('\n') };
    },
  );
  return exportRows('verdicts', input.format, rows);
}
