import type { ReactNode } from 'react';
import { useDraftNames } from '~/shared/form/drafts.ts';
import { UnsentText } from '~/shared/form/unsent-text.tsx';
import type { StoredProposal } from '../../proposal.ts';
import { commentDraft, type Decision, decisionDraft } from '../draft/draft-names.ts';

const notes: readonly { decision: Decision; label: string }[] = [
  { decision: 'approve', label: 'approval note' },
  { decision: 'reject', label: 'rejection note' },
  { decision: 'request-changes', label: 'request for changes' },
];

interface UnsentTextsProps {
  readonly proposal: StoredProposal;
  /** The node in the inspector, which shows its own comment. */
  readonly selected: string | undefined;
}

/** What this person typed into a field that has since gone, with the decision or with its node. */
export function UnsentTexts({ proposal: { id, undecided, content }, selected }: UnsentTextsProps): ReactNode {
  const comments = useDraftNames(commentDraft(id, '')).flatMap((draft) => {
    const node = content.tickets.find(({ key }) => commentDraft(id, key) === draft);
    if (node && (undecided || node.key === selected)) return [];
    return { draft, field: 'text', label: `comment on ${node ? `“${node.title}”` : 'a part that was removed'}` };
  });
  const decisions = undecided
    ? []
    : notes.map(({ decision, label }) => ({ draft: decisionDraft(id, decision), field: 'note', label }));
  return (
    <ul aria-label="Not sent" className="shrink-0 divide-y border-t bg-surface empty:hidden">
      {[...decisions, ...comments].map((unsent) => (
        <UnsentText key={unsent.draft} {...unsent} />
      ))}
    </ul>
  );
}
