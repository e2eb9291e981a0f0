import type { HostReport } from '@detent/modes';
import type { ProposalKind } from '@detent/plans';
import type { DetailsOf, ToolName } from '@detent/tools';
import type { Json } from '@detent/transcript';
import type { LucideIcon } from 'lucide-react';
import type { Fields } from '../transcript/fields.ts';
import type { CallState } from '../transcript/items.ts';

/** How a tool's calls appear in a conversation. */
export interface ToolRow<Details> {
  readonly icon: LucideIcon;
  /** Before it has succeeded, while it runs, and afterwards. */
  readonly verbs: readonly [string, string, string];
  /** The argument that says what it is about. */
  readonly subject?: string;
  /** For research, which folds: how to tell of a number of such calls. */
  readonly tally?: (calls: number) => string;
  /** Its line names the one file that it changes, so the diff alone is shown. */
  readonly onlyDiff?: true;
  /** What was asked in full, where the line cuts it short. */
  asked?(input: Fields): string | undefined;
  /** Shows a result that has details. Without this, or without details, the row opens to the result's text. */
  describe?(details: Details, input: Fields, text: string): Partial<CallWords>;
}

export type ToolRows = { readonly [Name in ToolName]: ToolRow<DetailsOf<Name>> };

export interface CallWords {
  readonly verb: string;
  readonly subject?: string;
  /** In place of a subject, which is set as code. */
  readonly title?: string;
  /** The arguments of an MCP tool, which Detent has no words for. */
  readonly input?: Json;
  /** What the row opens to: text as a program wrote it, or Markdown. */
  readonly output?: string;
  readonly prose?: string;
  /** Short remarks under that, such as how a command ended. */
  readonly notes?: readonly string[];
  readonly hosts?: HostReport;
  /** Where the stored status would mislead people. */
  readonly shownAs?: CallState;
  /** In place of the line: a question's answer, or the card of a proposal. */
  readonly answer?: string;
  readonly proposal?: { readonly kind: ProposalKind; readonly id: string; readonly revision: number };
  /** A proposal that people are invited to revise. */
  readonly reviseId?: string;
}
