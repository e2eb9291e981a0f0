import type { ReactNode } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { CheckboxField } from '~/shared/form/fields.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import type { StoredProposal } from '../../proposal.ts';
import { FeedbackList } from './feedback-list.tsx';

interface OpenFeedbackProps {
  readonly proposal: StoredProposal;
  readonly feedback: Outputs['proposal']['openFeedback'];
}

/** What an approval would leave unanswered, with the form's field `passOnFeedback`. */
export function OpenFeedback({ proposal, feedback: { items, isRevising } }: OpenFeedbackProps): ReactNode {
  if (items.length === 0) return null;
  const comments = items.filter(({ nodeKey }) => nodeKey !== null).length;
  const facts = [
    comments > 0 && `${count(comments, 'comment')} ${comments === 1 ? 'has' : 'have'} not been sent to the agent.`,
    isRevising && `The agent is still revising this ${proposal.kind}. What you approve will not include that revision.`,
    !isRevising && comments < items.length && 'Changes were requested, and no revision has answered them.',
  ];
  return (
    <div className="grid grid-cols-1 gap-2.5">
      <Callout tone="warn">{facts.filter(Boolean).join(' ')}</Callout>
      <FeedbackList label="Open feedback" content={proposal.content} items={items} />
      <CheckboxField
        name="passOnFeedback"
        label="Pass this on to the agents that build it"
        hint="A comment goes to those that work on its part."
      />
    </div>
  );
}
