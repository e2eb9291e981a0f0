import { type Change, diffProposals, type Proposal } from '@detent/plans';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { type DraftStore, useDraftStore } from '~/shared/form/drafts.ts';
import type { StoredProposal } from '../../proposal.ts';
import { editsDraft } from './draft-names.ts';

interface EditedProposal {
  /** The revision that the edits started from, and its content. */
  readonly revision: number;
  readonly base: Proposal;
  readonly content: Proposal;
}

interface State {
  readonly work?: EditedProposal;
  readonly past: readonly EditedProposal[];
  readonly typingIn?: string;
}

export interface Draft extends EditedProposal {
  readonly changes: readonly Change[];
  readonly unsaved: boolean;
  /** Someone has saved a newer revision than the one that the edits started from. */
  readonly stale: boolean;
  readonly saving: boolean;
  readonly canUndo: boolean;
  /** Edits that follow each other in one `field` are undone as one. */
  edit(content: Proposal, field?: string): void;
  /** Takes the newest revision as its start. */
  rebase(content: Proposal): void;
  undo(): void;
  discard(): void;
  save(): void;
}

const undoDepth = 100;

/** One person's unsaved edits to a proposal, kept in their browser. Without any, it follows the newest revision. */
export function useDraft(proposal: StoredProposal): Draft {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { user } = useWorkspace();
  const store = useDraftStore<EditedProposal>(editsDraft(proposal.id));
  const [state, setState] = useState<State>(() => {
    adoptSharedDraft(store, `plan-draft:${user.id}:${proposal.id}`);
    return { work: store.read(), past: [] };
  });
  const { work, past } = state;
  const changes = useMemo(() => (work ? diffProposals(work.base, work.content) : []), [work]);
  const unsaved = changes.length > 0;

  const newest = { revision: proposal.revision, base: proposal.content, content: proposal.content };
  if (work && isStored(work, proposal)) setState({ work: newest, past: [] });
  // What was just saved stays on screen until it comes back from the server.
  const current = work && (unsaved || work.revision > proposal.revision) ? work : newest;

  const remember = useEffectEvent((edited: EditedProposal) => store.write(unsaved ? edited : undefined));
  useEffect(() => work && remember(work), [work]);

  const { mutate, isPending: saving } = useMutation(trpc.proposal.save.mutationOptions());
  const replace = (next: EditedProposal, field?: string): void =>
    setState({
      work: next,
      past: field && field === state.typingIn ? past : [...past, current].slice(-undoDepth),
      typingIn: field,
    });

  return {
    ...current,
    changes,
    unsaved,
    stale: unsaved && !saving && current.revision < proposal.revision,
    saving,
    canUndo: past.length > 0 && !saving,
    edit: (content, field) => replace({ ...current, content }, field),
    rebase: (content) => replace({ ...newest, content }),
    undo: () => setState({ work: past.at(-1) ?? work, past: past.slice(0, -1) }),
    discard: () => replace(newest),
    save() {
      const { content: base } = current;
      mutate(
        { proposalId: proposal.id, revision: current.revision, content: base },
        {
          // What was typed meanwhile is the start of the next draft.
          onSuccess: ({ revision }) =>
            setState((now) => ({ work: { revision, base, content: now.work?.content ?? base }, past: [] })),
          onSettled: () => void queryClient.invalidateQueries(trpc.proposal.pathFilter()),
        },
      );
    },
  };
}

/** As after a save whose answer never reached this page. */
function isStored(work: EditedProposal, { revision, content }: StoredProposal): boolean {
  return work.revision < revision && diffProposals(content, work.content).length === 0;
}

/** Earlier versions of Detent kept one draft for all tabs, under this key. */
function adoptSharedDraft(store: DraftStore<EditedProposal>, key: string): void {
  const shared = localStorage.getItem(key);
  if (shared === null) return;
  localStorage.removeItem(key);
  store.write(JSON.parse(shared));
}
