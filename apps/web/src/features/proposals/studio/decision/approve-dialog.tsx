import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { type Outputs, useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { AutonomyField } from '~/shared/runs/autonomy-field.tsx';
import { BudgetFields, initialBudget, requiredBudget } from '~/shared/runs/budget-fields.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import { kinds, type StoredProposal } from '../../proposal.ts';
import { decisionDraft } from '../draft/draft-names.ts';
import { type Forecast, runAutonomy } from './forecast.tsx';
import { OpenFeedback } from './open-feedback.tsx';
import { OutdatedNotice } from './outdated-notice.tsx';
import { useSeenRevision } from './use-seen-revision.ts';

interface ApproveDialogProps {
  readonly proposal: StoredProposal;
  readonly forecast: Forecast;
  readonly feedback: Outputs['proposal']['openFeedback'];
  /** Given to approve these leaves alone, and leave the rest undecided. */
  readonly nodeKeys: string[] | undefined;
  readonly onApproved: () => void;
  readonly onClose: () => void;
}

export function ApproveDialog({
  proposal,
  forecast,
  feedback,
  nodeKeys,
  onApproved,
  onClose,
}: ApproveDialogProps): ReactNode {
  const { id, kind, runId, workspaceId } = proposal;
  const client = useTRPCClient();
  const { revision, whyNot } = useSeenRevision(proposal);
  const form = useForm({
    initial: {
      note: '',
      passOnFeedback: true as boolean,
      ...initialBudget(forecast.budget),
      autonomy: runAutonomy(forecast),
      maxParallel: String(forecast.maxParallel),
    },
    draft: decisionDraft(id, 'approve'),
    async onSubmit({ values, changes }) {
      const { note, passOnFeedback, autonomy, maxParallel } = values;
      // Someone may have lowered the run's budget since this page last heard.
      const keepsBudget = runId && !('maxCostUsd' in changes || 'maxTokens' in changes);
      const approval = {
        revision,
        nodeKeys,
        budget: keepsBudget ? undefined : requiredBudget(values),
        autonomy,
        maxParallel: Number(maxParallel),
        note,
        passOnFeedback,
      };
      await (kind === 'plan'
        ? client.plan.approve.mutate({ planId: id, ...approval })
        : client.orchestration.approve.mutate({ orchestrationId: id, ...approval }));
      onApproved();
      onClose();
    },
  });

  const effect = runId
    ? 'The run goes on, on the same branch. What it has spent counts towards the budget.'
    : 'Agents start at once, each in a space of its own, and their work is merged into one branch.';
  return (
    <Dialog
      title={`Approve ${nodeKeys ? `${count(nodeKeys.length, kinds[kind].item)} of ` : ''}revision ${revision}`}
      description={nodeKeys ? `${effect} What you approve can no longer be edited. The rest stays open.` : effect}
      onClose={onClose}
    >
      <Form form={form} actions={<Submit whyNot={whyNot}>Approve and run</Submit>}>
        <OutdatedNotice whyNot={whyNot} />
        {proposal.undecided && <OpenFeedback proposal={proposal} feedback={feedback} />}
        <FormField name="note" label="Note (optional)" hint="The agents get it too.">
          <Input maxLength={4000} autoComplete="off" />
        </FormField>
        <BudgetFields empty="None" />
        {forecast.unpriced.length > 0 && (
          <Callout tone={forecast.budget.maxTokens ? 'neutral' : 'warn'}>
            The price of {new Intl.ListFormat('en').format(forecast.unpriced)} is unknown, so this run needs a token
            ceiling, unless an admin{' '}
            <Link href={paths.settings(workspaceId, 'providers')} className="underline">
              enters the price
            </Link>
            .
          </Callout>
        )}
        <AutonomyField offered={['actWithApproval', 'actFreely']} />
        <FormField name="maxParallel" label="Agents at a time">
          <Input type="number" required min={1} max={50} className="w-24" />
        </FormField>
      </Form>
    </Dialog>
  );
}
