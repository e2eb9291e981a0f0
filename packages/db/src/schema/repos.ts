import type { HostReport } from '@detent/modes';
import type { ReviewSettings } from '@detent/verdicts';
import { sql } from 'drizzle-orm';
import { boolean, json, pgTable, text, unique, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { moment, version } from './columns.ts';
import { tenant } from './workspaces.ts';

export const repos = pgTable(
  'repos',
  {
    ...tenant(),
    name: text().notNull(),
    source: text().notNull(),
    sealedCredential: text(),
    /** `owner/name` on GitHub, where the source does not tell. */
    github: text(),
    defaultBranch: text().notNull(),
    notices: text().array().notNull(),
    setupCommand: text(),
    checkCommand: text(),
    /** Null until an admin changes a default. */
    reviewSettings: json().$type<ReviewSettings>(),
    version: version(),
    removedAt: moment(),
  },
  (table) => [
    uniqueIndex('repos_one_per_source').on(table.workspaceId, table.source).where(sql`${table.removedAt} is null`),
  ],
);

export const repoId = () =>
  uuid()
    .notNull()
    .references(() => repos.id);

export const repoSecrets = pgTable(
  'repo_secrets',
  {
    ...tenant(),
    repoId: repoId(),
    kind: text({ enum: ['variable', 'file'] }).notNull(),
    /** The variable's name, or the file's path in the worktree. */
    name: text().notNull(),
    sealedValue: text().notNull(),
    /** Whether code under review gets it. */
    forReviews: boolean().notNull().default(false),
    version: version(),
  },
  (table) => [unique('repo_secrets_one_per_name').on(table.repoId, table.kind, table.name)],
);

export interface TrialStep {
  readonly name: 'setup' | 'check';
  readonly command: string;
  readonly passed: boolean;
  readonly output: string;
  readonly hosts?: HostReport;
}

/** A test of a repository's setup and check commands, in a throwaway copy. */
export const repoTrials = pgTable('repo_trials', {
  ...tenant(),
  repoId: repoId(),
  status: text({ enum: ['running', 'passed', 'failed', 'stopped'] })
    .notNull()
    .default('running'),
  steps: json().$type<TrialStep[]>().notNull().default([]),
  error: text(),
});
