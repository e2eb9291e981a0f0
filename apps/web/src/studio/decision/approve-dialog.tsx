import { type ReactNode, useState } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPCClient } from '~/client/trpc.ts';
import { kinds, type StoredProposal } from '~/proposals/proposal.ts';
import { AutonomyField } from '~/runs/autonomy-field.tsx';
import { BudgetFields, requiredBudget } from '~/runs/budget.tsx';
import { count } from '~/ui/count.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { Link } from '~/ui/link.tsx';
import { Callout } from '~/ui/status.tsx';
import { type Forecast, runAutonomy } from './forecast.tsx';
import { useSeen } from './seen.tsx';

interface ApproveDialogProps {
  readonly proposal: StoredProposal;
  readonly forecast: Forecast;
  /** Given to approve these leaves alone, and leave the rest undecided. */
  readonly nodeKeys: string[] | undefined;
  readonly onApproved: () => void;
  readonly onClose: () => void;
}

export function ApproveDialog({ proposal, forecast, nodeKeys, onApproved, onClose }: ApproveDialogProps): ReactNode {
  const { id, kind, runId, workspaceId } = proposal;
  const client = useTRPCClient();
  const { revision, whyNot, warning } = useSeen(proposal);
  const [autonomy, setAutonomy] = useState(runAutonomy(forecast));

  async function approve(typed: Typed): Promise<void> {
    const approval = {
      revision,
      nodeKeys,
      budget: requiredBudget(typed),
      autonomy,
      maxParallel: Number(typed('maxParallel')),
      note: typed('note'),
    };
    await (kind === 'plan'
      ? client.plan.approve.mutate({ planId: id, ...approval })
      : client.orchestration.approve.mutate({ orchestrationId: id, ...approval }));
    onApproved();
    onClose();
  }

  const effect = runId
    ? 'The run goes on, on the same branch. What it has spent counts towards the budget.'
    : 'Agents start at once, each in a space of its own, and their work is merged into one branch.';
  return (
    <Dialog
      title={`Approve ${nodeKeys ? `${count(nodeKeys.length, kinds[kind].item)} of ` : ''}revision ${revision}`}
      description={nodeKeys ? `${effect} What you approve can no longer be edited. The rest stays open.` : effect}
      onClose={onClose}
    >
      <Form onSubmit={approve} actions={<Submit whyNot={whyNot}>Approve and run</Submit>}>
        <FormField name="note" label="Note (optional)">
          <Input maxLength={4000} autoComplete="off" />
        </FormField>
        <BudgetFields budget={forecast.budget} empty="None" />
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
        <AutonomyField offered={['actWithApproval', 'actFreely']} value={autonomy} onChange={setAutonomy} />
        <FormField name="maxParallel" label="Agents at a time">
          <Input type="number" required min={1} max={50} defaultValue={forecast.maxParallel} className="w-24" />
        </FormField>
        {warning}
      </Form>
    </Dialog>
  );
}
