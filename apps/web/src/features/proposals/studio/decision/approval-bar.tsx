import { leafGraph } from '@detent/plans';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Check, Hammer, ListChecks, MessageSquareText, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { type Space, useWhyNotHere } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { kinds, type StoredProposal } from '../../proposal.ts';
import type { Decision } from '../draft/draft-names.ts';
import { ApproveDialog } from './approve-dialog.tsx';
import { ForecastFacts } from './forecast.tsx';
import { RejectDialog } from './reject-dialog.tsx';
import { RequestChangesDialog, RequestChangesLabel } from './request-changes.tsx';
import { UnsentTexts } from './unsent-texts.tsx';

interface ApprovalBarProps {
  readonly space: Space;
  readonly proposal: StoredProposal;
  /** The ticked leaves, closed under dependencies. Undefined unless a part is being chosen. */
  readonly chosen: readonly string[] | undefined;
  readonly onChoose: (keys: string[] | undefined) => void;
  readonly unsaved: boolean;
  /** The node in the inspector. */
  readonly selected: string | undefined;
}

/** Every way to decide a proposal. Its buttons go once all is decided, but a dialog that someone is typing in stays. */
export function ApprovalBar({ space, proposal, chosen, onChoose, unsaved, selected }: ApprovalBarProps): ReactNode {
  const { id: proposalId, kind, content, approvedKeys, runId, undecided } = proposal;
  const { item, mode } = kinds[kind];
  const [dialog, setDialog] = useState<Decision>();
  const close = (): void => setDialog(undefined);
  const open = useMemo(() => leafGraph(content.tickets).size - approvedKeys.length, [content, approvedKeys]);
  const part = chosen && chosen.length > 0 && chosen.length < open ? [...chosen] : undefined;
  const { data: forecast, error } = useQuery(
    useTRPC().proposal.forecast.queryOptions(
      { proposalId, nodeKeys: part },
      { placeholderData: keepPreviousData, enabled: undecided },
    ),
  );
  const { data: feedback } = useQuery(
    useTRPC().proposal.openFeedback.queryOptions({ proposalId }, { enabled: undecided }),
  );

  const whileUnsaved = unsaved ? 'Save or discard your edits first.' : undefined;
  const whyNotAsk = useWhyNotHere(space, 'editPlan') ?? whileUnsaved;
  const whyNotDecide = useWhyNotHere(space, 'approve') ?? whileUnsaved;
  const whyNotApprove =
    whyNotDecide ||
    (chosen?.length === 0 && `Tick the ${item}s to approve first.`) ||
    (!(forecast && feedback) && 'Its budget and comments have not loaded yet.');

  const bar = (
    <section aria-label="Approval" data-mode={mode} className="@container shrink-0 border-t bg-surface">
      <div className="grid grid-cols-1 gap-2.5 px-4 py-3">
        <div className="flex items-start justify-between gap-3">
          <ForecastFacts forecast={forecast} error={error} />
          {(open > 1 || chosen) && (
            <Button
              size="sm"
              variant="ghost"
              icon={chosen ? X : ListChecks}
              className="mt-1 -mr-2"
              whyNot={!chosen && whyNotDecide}
              hint={!chosen && `Approve some ${item}s now, and decide the rest later`}
              onClick={() => onChoose(chosen ? undefined : [])}
            >
              <span className="@max-md:sr-only">{chosen ? 'Stop choosing' : `Choose ${item}s`}</span>
            </Button>
          )}
        </div>
        <div className="flex flex-wrap gap-2 @max-md:*:grow @max-md:*:basis-2/5">
          <Button icon={X} className="@md:mr-auto" whyNot={whyNotDecide} onClick={() => setDialog('reject')}>
            {runId ? 'Drop the rest' : 'Reject'}
          </Button>
          <Button icon={MessageSquareText} whyNot={whyNotAsk} onClick={() => setDialog('request-changes')}>
            <RequestChangesLabel proposalId={proposalId} />
          </Button>
          {kind === 'plan' && !runId && !chosen && <BuildHere proposal={proposal} whyNot={whyNotAsk} />}
          <Button icon={Check} variant="primary" whyNot={whyNotApprove} onClick={() => setDialog('approve')}>
            Approve{chosen ? ` ${chosen.length} of ${open}` : runId && ' the rest'}
          </Button>
        </div>
      </div>
    </section>
  );

  return (
    <>
      {!dialog && <UnsentTexts proposal={proposal} selected={selected} />}
      {undecided && bar}
      {dialog === 'reject' && <RejectDialog proposal={proposal} onClose={close} />}
      {dialog === 'request-changes' && <RequestChangesDialog proposal={proposal} onClose={close} />}
      {dialog === 'approve' && forecast && feedback && (
        <ApproveDialog
          proposal={proposal}
          forecast={forecast}
          feedback={feedback}
          nodeKeys={part}
          onApproved={() => onChoose(undefined)}
          onClose={close}
        />
      )}
    </>
  );
}

function BuildHere({ proposal, whyNot }: { proposal: StoredProposal; whyNot: string | undefined }): ReactNode {
  const { go } = useSpaceAddress();
  const build = useMutation(
    useTRPC().plan.buildHere.mutationOptions({
      onSuccess: () =>
        go({ conversation: proposal.conversationId, tab: undefined, proposal: undefined, node: undefined }),
    }),
  );
  return (
    <Button
      icon={Hammer}
      busy={build.isPending}
      whyNot={whyNot}
      hint="Switches this space to Agent mode and gives the plan, with any open comments, to one ordinary turn, which can edit files and run commands."
      onClick={() => build.mutate({ planId: proposal.id, revision: proposal.revision })}
    >
      Build here
    </Button>
  );
}
