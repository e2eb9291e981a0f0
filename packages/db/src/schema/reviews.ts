import {
  type Anchor,
  findingKinds,
  findingStatuses,
  type Judgement,
  type Report,
  type ReviewerAxis,
  type VerdictInputs,
  type VerdictOutcome,
  verdictOutcomes,
} from '@detent/verdicts';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { moment, upwardId } from './columns.ts';
import { userId } from './identity.ts';
import { repoId } from './repos.ts';
import { runs } from './runs.ts';
import { spaceId, spaces } from './spaces.ts';
import { tenant } from './workspaces.ts';

/** As GitHub last told it. */
export interface PullFacts {
  readonly url: string;
  readonly description: string;
  readonly author: string;
  readonly isDraft: boolean;
  readonly isFork: boolean;
}

/** A change under review. Whatever changes it, its rounds or its findings locks its space first. */
export const reviews = pgTable(
  'reviews',
  {
    ...tenant(),
    spaceId: spaceId().unique('reviews_one_per_space'),
    repoId: repoId(),
    /** `space`: another space's files. `own`: those of a pipeline's Review-mode space, which no reviewers visit. */
    subject: text({ enum: ['pull', 'branch', 'space', 'own'] }).notNull(),
    number: integer(),
    pull: json().$type<PullFacts>(),
    /** The pull request's author neither belongs to the repository nor can push to it. */
    byOutsider: boolean().notNull().default(false),
    sourceSpaceId: uuid()
      .references(() => spaces.id)
      .unique('reviews_one_per_source'),
    title: text().notNull(),
    state: text({ enum: ['open', 'closed', 'merged'] })
      .notNull()
      .default('open'),
    /** The current verdict's outcome when the pull request was merged. Null if it had none. */
    mergedOn: text({ enum: verdictOutcomes }),
    closedAt: moment(),
    baseRef: text().notNull(),
    baseSha: text().notNull(),
    headRef: text().notNull(),
    headSha: text().notNull(),
    /** Where the head left the base. Null if they have no history in common. */
    mergeBase: text(),
    /** A round that has yet to start: over what changed, or over everything. */
    due: text({ enum: ['changes', 'everything'] }),
    /** In whose name the next round runs. */
    askedBy: userId(),
    /** No person asked for the round that is due: Detent noticed a change. */
    unasked: boolean().notNull().default(false),
    /** The latest of each. */
    roundId: upwardId(),
    verdictId: upwardId(),
    /** Why the last round that was due did not start. */
    problem: text(),
    /** Set where that `problem` is no failure: the round waits for a person, or for the daily cap to allow it. */
    heldBack: text({ enum: ['outsider', 'dailyCap', 'noOwner'] }),
    /** Why GitHub could not be told the latest. */
    githubProblem: text(),
    /** The commit status that GitHub was last given. */
    statusSent: text(),
    published: json().$type<{ verdictId: string; headSha: string; outcome: VerdictOutcome; url: string }>(),
    /** Whether a review of Detent's on GitHub may still request changes. */
    requestsChanges: boolean().notNull().default(false),
    /** Where Fix this last led. `key` stands for the head and the findings that were chosen. */
    lastFix: json().$type<{ key: string; spaceId: string; conversationId: string }>(),
  },
  (table) => [
    index().on(table.workspaceId, table.id),
    index().on(table.repoId, table.state),
    unique('reviews_one_per_pull').on(table.repoId, table.number),
    uniqueIndex('reviews_one_per_branch')
      .on(table.repoId, table.baseRef, table.headRef)
      .where(sql`${table.subject} = 'branch'`),
  ],
);

const reviewId = () =>
  uuid()
    .notNull()
    .references(() => reviews.id);

/** A part of the diff from a commit to the round's head. Its text is rendered when its reviewer starts. */
export interface DiffRange {
  readonly from: string;
  /** One for each file, or for each piece of a file that was cut into pieces of `size` characters. */
  readonly paths: readonly string[];
  readonly size: number;
  /** How many pieces of its first file are in earlier parts. */
  readonly skip: number;
  /** Those of its files of which only the new mode is shown. */
  readonly exempt: readonly Exemption[];
  /** Of the text as the diff was shared out, which left nothing out. Any other text proves no coverage. */
  readonly digest: string;
}

/** What one reviewer reads in one conversation. `key` is its step's. */
export interface Part {
  readonly key: string;
  readonly axis: ReviewerAxis;
  /** Absent if its brief has all that there is to read. */
  readonly diff?: DiffRange;
  readonly report?: Report;
  /** The summary that its reviewer signed off with, if it passed. */
  readonly signOff?: string;
}

export interface Exemption {
  readonly path: string;
  readonly why: 'lock' | 'generated' | 'binary' | 'ignored';
}

export interface CiFacts {
  /** Whether the base has CI. */
  readonly expected: boolean;
  readonly checks: readonly {
    readonly name: string;
    readonly state: 'passed' | 'failed' | 'running' | 'missing';
    readonly url?: string;
  }[];
  /** What has not appeared is no longer waited for: nothing runs, and the head is not new. */
  readonly isOverdue?: boolean;
  /** Why they could not be read. */
  readonly problem?: string;
}

export interface CheckRun {
  readonly command: string;
  /** `awaiting`: it runs only if an operator grants the round's request. */
  readonly status: 'awaiting' | 'running' | 'passed' | 'failed' | 'setupFailed' | 'stopped';
  readonly output?: string;
}

/** The review of one head commit. */
export const reviewRounds = pgTable(
  'review_rounds',
  {
    ...tenant(),
    reviewId: reviewId(),
    number: integer().notNull(),
    runId: uuid()
      .references(() => runs.id)
      .unique('review_rounds_one_per_run'),
    /** It counts towards the daily cap. */
    unasked: boolean().notNull().default(false),
    headSha: text().notNull(),
    tree: text().notNull(),
    mergeBase: text().notNull(),
    parts: json().$type<Part[]>().notNull().default([]),
    exempt: json().$type<Exemption[]>().notNull().default([]),
    /** `sealed`: the secrets that it saw, encrypted, so that they can be masked. */
    scan: json().$type<Report & { sealed?: string }>(),
    ci: json().$type<CiFacts>(),
    ciReadAt: moment(),
    checkRun: json().$type<CheckRun>(),
    summary: text(),
    finalizedAt: moment(),
  },
  (table) => [
    unique('review_rounds_in_order').on(table.reviewId, table.number),
    index('review_rounds_unasked').on(table.workspaceId, table.createdAt).where(sql`${table.unasked}`),
  ],
);

/** An agent or a person. The scan for secrets has no id. */
export interface Peer {
  readonly id: string | null;
  readonly name: string;
}

export interface Opinion {
  readonly stance: 'confirms' | 'disputes';
  readonly by: Peer;
  readonly reason: string;
  /** A dispute without authority `asks` an operator, whose answer makes it count or rejects it. */
  readonly weight: 'counts' | 'asks' | 'rejected';
  readonly answer?: { readonly by: Peer; readonly reason?: string };
}

/** Findings. Priority and confidence have no constraint: they are checked wherever findings are read. */
export const reviewNodes = pgTable(
  'review_nodes',
  {
    ...tenant(),
    reviewId: reviewId(),
    kind: text({ enum: findingKinds }).notNull(),
    priority: text(),
    confidence: doublePrecision(),
    title: text().notNull(),
    body: text().notNull(),
    anchor: json().$type<Anchor>(),
    /** The commit whose lines the anchor counts. */
    anchoredAt: text().notNull(),
    suggestion: text(),
    /** It had one, for lines that a push has changed since. */
    suggestionDropped: boolean().notNull().default(false),
    /** The tree in which it was found. */
    foundIn: text().notNull(),
    /** Everyone who found it. None of them can confirm it. */
    authors: json().$type<Peer[]>().notNull(),
    axes: text().array().notNull().default([]),
    opinions: json().$type<Opinion[]>().notNull().default([]),
    status: text({ enum: findingStatuses }).notNull().default('open'),
    /** Who marked it fixed or dismissed it, and why. */
    closing: json().$type<{ by: Peer; reason: string }>(),
    /** The finding of the same fault, which shows this one as a duplicate and counts for both. Never a duplicate itself. */
    mergedInto: uuid().references((): AnyPgColumn => reviewNodes.id),
    /** Of a secret: a keyed hash, by which later scans know it. */
    fingerprint: text(),
  },
  (table) => [index().on(table.reviewId), index().on(table.workspaceId, table.createdAt)],
);

/** Never changed: a change of findings or checks appends another. */
export const verdicts = pgTable(
  'verdicts',
  {
    ...tenant(),
    reviewId: reviewId(),
    roundId: uuid()
      .notNull()
      .references(() => reviewRounds.id),
    headSha: text().notNull(),
    mergeBase: text().notNull(),
    outcome: text({ enum: verdictOutcomes }).notNull(),
    inputs: json().$type<VerdictInputs>().notNull(),
    judgement: json().$type<Judgement>().notNull(),
    /** What its readers should know, though it forces no outcome. */
    warnings: text().array().notNull().default([]),
  },
  (table) => [index().on(table.workspaceId, table.id), index().on(table.reviewId), index().on(table.roundId)],
);
