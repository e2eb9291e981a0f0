import { leafGraph } from '@detent/plans';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Check, Hammer, ListChecks, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { kinds, type StoredProposal } from '~/proposals/proposal.ts';
import { useSpaceAddress } from '~/space/address.ts';
import { type Space, useWhyNotHere } from '~/space/space.ts';
import { Button } from '~/ui/button.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { ApproveDialog } from './approve-dialog.tsx';
import { ForecastFacts } from './forecast.tsx';
import { RejectDialog } from './reject-dialog.tsx';
import { RequestChanges } from './request-changes.tsx';

interface ApprovalBarProps {
  readonly space: Space;
  readonly proposal: StoredProposal;
  /** The ticked leaves, closed under dependencies. Undefined unless a part is being chosen. */
  readonly chosen: readonly string[] | undefined;
  readonly onChoose: (keys: string[] | undefined) => void;
  readonly unsaved: boolean;
}

/** Every way to decide a proposal. It has its own border and padding, and is gone once all is decided. */
export function ApprovalBar(props: ApprovalBarProps): ReactNode {
  return props.proposal.undecided && <Bar {...props} />;
}

function Bar({ space, proposal, chosen, onChoose, unsaved }: ApprovalBarProps): ReactNode {
  const { id: proposalId, kind, content, approvedKeys, runId } = proposal;
  const { item, mode } = kinds[kind];
  const open = useMemo(() => leafGraph(content.tickets).size - approvedKeys.length, [content, approvedKeys]);
  const part = chosen && chosen.length > 0 && chosen.length < open ? [...chosen] : undefined;
  const { data: forecast, error } = useQuery(
    useTRPC().proposal.forecast.queryOptions({ proposalId, nodeKeys: part }, { placeholderData: keepPreviousData }),
  );

  const whileUnsaved = unsaved ? 'Save or discard your edits first.' : undefined;
  const whyNotAsk = useWhyNotHere(space, 'editPlan') ?? whileUnsaved;
  const whyNotDecide = useWhyNotHere(space, 'approve') ?? whileUnsaved;
  const whyNotApprove =
    whyNotDecide ||
    (chosen?.length === 0 && `Tick the ${item}s to approve first.`) ||
    (!forecast && 'Its budget has not loaded yet.');

  return (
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
          <DialogButton
            icon={X}
            className="@md:mr-auto"
            whyNot={whyNotDecide}
            dialog={(close) => <RejectDialog proposal={proposal} onClose={close} />}
          >
            {runId ? 'Drop the rest' : 'Reject'}
          </DialogButton>
          <RequestChanges proposal={proposal} whyNot={whyNotAsk} />
          {kind === 'plan' && !runId && !chosen && <BuildHere proposal={proposal} whyNot={whyNotAsk} />}
          <DialogButton
            icon={Check}
            variant="primary"
            whyNot={whyNotApprove}
            dialog={(close) =>
              forecast && (
                <ApproveDialog
                  proposal={proposal}
                  forecast={forecast}
                  nodeKeys={part}
                  onApproved={() => onChoose(undefined)}
                  onClose={close}
                />
              )
            }
          >
            Approve{chosen ? ` ${chosen.length} of ${open}` : runId && ' the rest'}
          </DialogButton>
        </div>
      </div>
    </section>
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
      hint="Switches this space to Agent mode and gives the plan to one ordinary turn, which can edit files and run commands."
      onClick={() => build.mutate({ planId: proposal.id, revision: proposal.revision })}
    >
      Build here
    </Button>
  );
}
