import { z } from 'zod';

export const findingKinds = ['bug', 'suggestion', 'recommendation', 'question', 'ticket'] as const;
export type FindingKind = (typeof findingKinds)[number];

/** From blocking the release to nice to have. */
export const priorities = ['P0', 'P1', 'P2', 'P3'] as const;
export type Priority = (typeof priorities)[number];

export const findingStatuses = ['open', 'consensusReady', 'fixed', 'dismissed'] as const;
export type FindingStatus = (typeof findingStatuses)[number];

const storable = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .overwrite((text) => text.replaceAll('\0', '').replaceAll('\r\n', '\n').toWellFormed());

export const reasonInput = storable(4000).trim().min(1, 'Give a reason.');

const notALine = 'A line number is a whole number, from 1.';
const lineNumber = z.int32(notALine).min(1, notALine);

const anchorInput = z
  .object({
    // Taken as it is: spaces and line breaks are part of a name.
    file: z.string().min(1, 'Name the file.').max(4096),
    startLine: lineNumber,
    endLine: lineNumber,
  })
  .refine(({ startLine, endLine }) => startLine <= endLine, {
    path: ['endLine'],
    error: 'The last line cannot come before the first.',
  });

export type Anchor = z.output<typeof anchorInput>;

/** One schema for the tool, the router and the form. */
export const findingInput = z.object({
  kind: z.enum(findingKinds),
  priority: z.enum(priorities),
  confidence: z.number().min(0).max(1).describe('From 0 to 1'),
  title: storable(200).trim().min(1),
  body: storable(20_000).trim(),
  anchor: anchorInput.optional().describe('Lines of the file as it is now. None for a note about the whole repository'),
  suggestion: storable(20_000).optional().describe('Code that replaces exactly the anchored lines'),
});

export type FindingInput = z.output<typeof findingInput>;

/** What a verdict needs of a finding, as the table has it. Nothing about its priority or confidence is taken on trust. */
export interface StoredFinding {
  readonly id: string;
  readonly title: string;
  readonly status: string;
  readonly priority: string | null;
  readonly confidence: number | null;
  /** By anyone. It is only shown. */
  readonly disputed: boolean;
  /** A reviewer or an operator disputed it, or an operator upheld a dispute. */
  readonly disputeCounts: boolean;
  /** Those whose reviewer, or scan, found it. */
  readonly axes: readonly string[];
}

export interface Weighed {
  readonly priority: Priority;
  readonly confidence: number;
}

/** Why a finding is dropped wherever findings are read. Undefined for a sound one. */
export function defectOf({ priority, confidence }: Pick<StoredFinding, keyof Weighed>): string | undefined {
  if (!priorities.some((known) => known === priority)) return 'Its priority is missing, or not one of P0 to P3.';
  if (confidence === null || !(confidence >= 0 && confidence <= 1)) {
    return 'Its confidence is missing, or not between 0 and 1.';
  }
  return undefined;
}

export function isSound<Finding extends Pick<StoredFinding, keyof Weighed>>(
  finding: Finding,
): finding is Finding & Weighed {
  return defectOf(finding) === undefined;
}

/** Neither fixed nor dismissed. */
export function isStanding({ status }: Pick<StoredFinding, 'status'>): boolean {
  return status === 'open' || status === 'consensusReady';
}

/** A finding of this priority can keep a change from shipping. */
export function isSerious({ priority }: Pick<Weighed, 'priority'>): boolean {
  return priority === 'P0' || priority === 'P1';
}

/** Negative where `one` is the more severe. */
export function bySeverity(one: Weighed, other: Weighed): number {
  return one.priority.localeCompare(other.priority) || other.confidence - one.confidence;
}
