import { z } from 'zod';
import { type AxisName, axisNames } from './axes.ts';

const line = z
  .string()
  .max(500)
  .overwrite((text) => text.replaceAll('\0', '').trim());

const roundsPerDay = z.int().min(0).max(10_000);

/** What admins choose for a repository's reviews. Parsing `{}` gives the defaults. */
export const reviewSettingsInput = z.object({
  /** An axis that is left out has its default. */
  gates: z.partialRecord(z.enum(axisNames), z.boolean()).default({}),
  /** Lines as in a .gitignore. Neither the reviewers nor the scan get these files. */
  ignoredPaths: z.array(line).max(500).default([]),
  instructions: z.string().trim().max(20_000).default(''),
  /** Which pull requests are reviewed without anyone asking, and how many. */
  unasked: z
    .object({
      pulls: z.boolean().default(true),
      drafts: z.boolean().default(false),
      bots: z.boolean().default(false),
      forks: z.boolean().default(true),
      /** Otherwise a member starts the first round for an author who cannot push to the repository. */
      outsiders: z.boolean().default(false),
      /** Rounds in 24 hours: in all, and of those on outsiders' pull requests, so that they cannot use up the team's. */
      perDay: roundsPerDay.default(30),
      outsidersPerDay: roundsPerDay.default(5),
    })
    .prefault({}),
  /** Of one round. The tokens alone hold a model whose price is unknown. */
  cap: z
    .object({
      maxCostUsd: z.number().positive().max(1_000_000).default(10),
      maxTokens: z.int().positive().default(20_000_000),
    })
    .prefault({}),
  autoPublish: z.boolean().default(false),
});

export type ReviewSettings = z.output<typeof reviewSettingsInput>;

/** `hasChecks`: the base has CI, or the repository has a check command. */
export function isGated(axis: AxisName, { gates }: Pick<ReviewSettings, 'gates'>, hasChecks: boolean): boolean {
  return gates[axis] ?? (axis === 'checks' ? hasChecks : axis !== 'tests');
}
