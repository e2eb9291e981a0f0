import { frozenParts, type Proposal, type ProposedTicket } from '@detent/plans';
import { useMemo, useState } from 'react';
import { toast } from 'sonner';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { type Space, useWhyNotHere } from '~/shared/space/space.ts';
import { kinds, type StoredProposal } from '../proposal.ts';
import { addTicket, freshKey } from './draft/edits.ts';
import { fieldProblems, type Problem, shapeProblems } from './draft/problems.ts';
import { type Draft, useDraft } from './draft/use-draft.ts';

/** What every part of the Studio reads and edits through. */
export interface Editor {
  readonly proposal: StoredProposal;
  readonly draft: Draft;
  /** What is on screen: the draft, for as long as the proposal can be edited. */
  readonly content: Proposal;
  /** What this kind of proposal calls a node. */
  readonly noun: string;
  readonly whyNot: string | undefined;
  readonly whyNotSave: string | undefined;
  readonly frozen: Record<'ticket' | 'role', ReadonlySet<string>>;
  readonly problems: readonly Problem[];
  readonly selected: string | undefined;
  /** The node that was added last, whose title takes the focus. */
  readonly added: string | undefined;
  select(key: string | undefined): void;
  add(ticket?: Partial<ProposedTicket>): void;
  /** An edit of links or parents. One that would break a sound graph is refused, with the reason. */
  reshape(next: Proposal): boolean;
  problemAt(field: string): string | undefined;
}

export function useEditor(space: Space, proposal: StoredProposal): Editor {
  const { content: saved, approvedKeys, undecided, kind } = proposal;
  const { address, go } = useSpaceAddress();
  const draft = useDraft(proposal);
  const [added, setAdded] = useState<string>();
  const notAllowed = useWhyNotHere(space, 'editPlan');
  const content = undecided ? draft.content : saved;
  const whyNot = undecided ? notAllowed : `This ${kind} has been decided, so it can no longer be edited.`;
  const noun = kinds[kind].item;

  const frozen = useMemo(() => frozenParts(saved, approvedKeys), [saved, approvedKeys]);
  // A stale draft lacks what others have added, so it is held against the approved work only once it is merged.
  const shapeOf = (next: Proposal): string[] => shapeProblems(next, saved, draft.stale ? [] : approvedKeys);
  const misshapen = draft.unsaved ? shapeOf(content) : [];
  const problems: Problem[] = draft.unsaved ? [...fieldProblems(content), ...misshapen.map((text) => ({ text }))] : [];

  function select(node: string | undefined): void {
    setAdded(undefined);
    go({ proposal: proposal.id, node });
  }

  function reshape(next: Proposal): boolean {
    const [refusal] = misshapen.length > 0 ? [] : shapeOf(next);
    if (refusal) toast.error('That change was not made', { description: refusal });
    else draft.edit(next);
    return !refusal;
  }

  return {
    proposal,
    draft,
    content,
    noun,
    whyNot,
    whyNotSave:
      whyNot ??
      (draft.stale ? `Merge your changes with revision ${proposal.revision} first.` : undefined) ??
      problems[0]?.text,
    frozen,
    problems,
    selected: address.node,
    added,
    select,
    add(ticket) {
      const key = freshKey(noun);
      if (!reshape(addTicket(content, { key, title: `New ${noun}`, ...ticket }))) return;
      select(key);
      setAdded(key);
    },
    reshape,
    problemAt: (field) => problems.find((problem) => problem.field === field)?.text,
  };
}
