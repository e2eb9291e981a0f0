import { verdicts } from '@detent/db';
import { desc, inArray } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type Export, exportedCost, exportFormat, exportRows, maxExportRows } from '../platform/export.ts';
import { nothingSpent } from '../turns/spending/ledger.ts';
import { type CostShare, costByVerdict } from './cost.ts';
import { matching, verdictFilter, verdictSummaries } from './list.ts';

export const exportVerdictsInput = verdictFilter.extend({ format: exportFormat });

/**
 * `costUsd` adds up to the inspector's cost, so a review that spent money and has no verdict here gets a last row with
 * no id. The JSON also has each verdict's inputs and judgement, which is all that a replay needs.
 */
export async function exportVerdicts(ctx: Context, input: z.output<typeof exportVerdictsInput>): Promise<Export> {
  permit(ctx, 'inspectVerdicts');
  const { format } = input;
  // First, so that a verdict that is given meanwhile cannot take a share and have no row.
  const shares = await costByVerdict(ctx, input);
  const listed = await verdictSummaries(ctx)
    .where(matching(input))
    .orderBy(desc(verdicts.id))
    .limit(maxExportRows + 1);
  const whole = await ctx.db
    .select({ id: verdicts.id, inputs: verdicts.inputs, judgement: verdicts.judgement })
    .from(verdicts)
    .where(
      inArray(
        verdicts.id,
        listed.map(({ id }) => id),
      ),
    );
  const byId = new Map(whole.map((verdict) => [verdict.id, verdict]));
  const shareOf = new Map(shares.map((share) => [share.verdictId, share]));
  const costColumns = ({ costMicros, knownMicros }: Pick<CostShare, 'costMicros' | 'knownMicros'>): object => ({
    costUsd: exportedCost(costMicros, format),
    knownCostUsd: costMicros === null && knownMicros === 0 ? null : knownMicros / 1e6,
  });
  const rows = listed.map(
    ({ roundCostMicros, roundKnownMicros: _roundKnownMicros, mergeBase, warnings, ...summary }) => {
      const { inputs, judgement } = byId.get(summary.id) ?? {};
      const roundCostUsd = exportedCost(roundCostMicros, format);
      const spent = costColumns(shareOf.get(summary.id) ?? nothingSpent);
      if (format === 'json') return { ...summary, roundCostUsd, ...spent, mergeBase, warnings, inputs, judgement };
      const states = Object.fromEntries(judgement?.axes.map(({ name, state }) => [name, state]) ?? []);
      const reasons = judgement?.reasons.map(({ text }) => text).join('\n');
      return { ...summary, roundCostUsd, ...states, reasons, ...spent, mergeBase, warnings: warnings.join('\n') };
    },
  );
  const withoutVerdict = shares.flatMap(({ verdictId, costMicros, knownMicros, ...review }) =>
    verdictId ? [] : { id: null, outcome: null, ...review, ...costColumns({ costMicros, knownMicros }) },
  );
  return exportRows('verdicts', format, [...rows, ...withoutVerdict]);
}
