import type { Proposal } from './proposal.ts';

/** Something that a person said about a proposal. */
export interface Feedback {
  /** Null where it is about the whole. */
  readonly nodeKey: string | null;
  readonly authorName: string;
  readonly text: string;
}

/** A list item for each. */
export function describeFeedback({ tickets }: Proposal, feedback: readonly Feedback[]): string {
  return feedback
    .map(({ nodeKey, authorName, text }) => {
      const title = tickets.find(({ key }) => key === nodeKey)?.title ?? 'A removed node';
      return `- ${authorName}${nodeKey === null ? '' : ` on “${title}” (${nodeKey})`}: ${text}`;
    })
    .join('\n');
}

/** For the prompt of an agent that builds the proposal as it is. Empty without any feedback. */
export function feedbackForBuilder(proposal: Proposal, feedback: readonly Feedback[]): string {
  if (feedback.length === 0) return '';
  return `# What the team said about the plan
The plan was not revised for this. Follow whatever concerns your work, also where it differs from the plan.
${describeFeedback(proposal, feedback)}`;
}
