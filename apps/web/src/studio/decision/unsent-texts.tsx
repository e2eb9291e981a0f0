import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDraftNames, useDraftStore } from '~/form/drafts.ts';
import type { Edits } from '~/form/edits.ts';
import type { StoredProposal } from '~/proposals/proposal.ts';
import { IconButton } from '~/ui/button.tsx';
import { CopyButton } from '~/ui/copy-button.tsx';
import { commentDraft, type Decision, decisionDraft } from '../draft/names.ts';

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
    return { draft, label: `comment on ${node ? `“${node.title}”` : 'a part that was removed'}` };
  });
  const decisions = undecided
    ? []
    : notes.map(({ decision, label }) => ({ draft: decisionDraft(id, decision), label }));
  return (
    <ul aria-label="Not sent" className="shrink-0 divide-y border-t bg-surface empty:hidden">
      {[...decisions, ...comments].map((unsent) => (
        <UnsentText key={unsent.draft} {...unsent} />
      ))}
    </ul>
  );
}

function UnsentText({ draft, label }: { draft: string; label: string }): ReactNode {
  const store = useDraftStore<Edits<{ note: string; text: string }>>(draft);
  const [typed, setTyped] = useState(() => store.read()?.to);
  const text = typed?.note ?? typed?.text;
  if (!text) return null;

  function discard(): void {
    store.write(undefined);
    setTyped(undefined);
  }

  return (
    <li className="flex items-start gap-1 py-2 pr-3 pl-4">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="text-muted text-xs">Your {label} was not sent</p>
        <p className="line-clamp-6 whitespace-pre-line text-sm">{text}</p>
      </div>
      <CopyButton text={text} label={`Copy your ${label}`} />
      <IconButton icon={Trash2} label={`Discard your ${label}`} onClick={discard} />
    </li>
  );
}
