import { isStanding } from '@detent/verdicts';
import { useMutation } from '@tanstack/react-query';
import { Ban, CircleCheck, RotateCcw, ThumbsDown, ThumbsUp } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Textarea } from '~/shared/ui/field.tsx';
import type { Finding } from '../review.ts';

const actions = [
  {
    procedure: 'confirm',
    needs: 'weigh',
    verb: 'Confirm',
    icon: ThumbsUp,
    hint: 'Say what shows that it is true. Confirmed findings are the ones that get published.',
  },
  {
    procedure: 'dispute',
    needs: 'weigh',
    verb: 'Dispute',
    icon: ThumbsDown,
    hint: 'Say what shows that it is wrong. An operator’s dispute makes it count one step milder, unless someone confirms it. A member’s is shown, and for a P0 or P1 asks an operator.',
  },
  {
    procedure: 'markFixed',
    needs: 'markFixed',
    verb: 'Mark fixed',
    icon: CircleCheck,
    hint: 'Say what fixed it. It then no longer counts.',
  },
  {
    procedure: 'dismiss',
    needs: 'dismiss',
    verb: 'Dismiss',
    icon: Ban,
    hint: 'Say why it can stay as it is. It then no longer counts, and later rounds do not bring it back.',
  },
] as const;

const [, , , dismissal] = actions;

const answers = [
  {
    decision: 'uphold',
    verb: 'Uphold the dispute',
    hint: 'Unless someone confirms the finding, it then counts one step milder: a P0 holds, and a P1 is only shown.',
  },
  { decision: 'reject', verb: 'Reject the dispute', hint: 'The finding goes on counting as it does now.' },
] as const;

interface PendingAction {
  readonly action: (typeof actions | typeof answers)[number];
  readonly finding: Pick<Finding, 'id' | 'title'>;
}

const AskContext = createContext<(asking: PendingAction) => void>(() => undefined);

/** Asks for the reasons of the cards inside it. A card is drawn anew when the diff changes, and would lose what was typed. */
export function Reasons({ children }: { children: ReactNode }): ReactNode {
  const [asking, ask] = useState<PendingAction>();
  return (
    <AskContext value={ask}>
      {children}
      {asking && <ReasonDialog {...asking} onClose={() => ask(undefined)} />}
    </AskContext>
  );
}

function ReasonDialog({ action, finding, onClose }: PendingAction & { onClose: () => void }): ReactNode {
  const { verb, hint } = action;
  const isAnswer = 'decision' in action;
  const findingId = finding.id;
  const client = useTRPCClient();
  const form = useForm({
    initial: { reason: '' },
    draft: `${isAnswer ? action.decision : action.procedure}:${findingId}`,
    async onSubmit({ values: { reason } }) {
      await (isAnswer
        ? client.finding.answerDispute.mutate({
            findingId,
            decision: action.decision,
            reason: reason.trim() || undefined,
          })
        : client.finding[action.procedure].mutate({ findingId, reason }));
      onClose();
    },
  });
  return (
    <Dialog title={verb} description={finding.title} onClose={onClose}>
      <Form form={form} actions={<Submit>{verb}</Submit>}>
        <FormField name="reason" label={isAnswer ? 'Reason (optional)' : 'Reason'} hint={hint}>
          <Textarea required={!isAnswer} maxLength={4000} />
        </FormField>
      </Form>
    </Dialog>
  );
}

/** For a dispute that waits for an operator. */
export function DisputeAnswers({ finding }: { finding: Pick<Finding, 'id' | 'title' | 'status' | 'axes'> }): ReactNode {
  const ask = use(AskContext);
  const whyNot = useWhyNot('answerDispute');
  // No dispute softens a confirmed finding or a secret, so to agree with one is to dismiss the finding.
  const isFirm = finding.status === 'consensusReady' || finding.axes.includes('secrets');
  const [uphold, reject] = answers;
  return (
    <div className="flex flex-wrap gap-1.5">
      {[isFirm ? dismissal : uphold, reject].map((action) => (
        <Button key={action.verb} size="sm" whyNot={whyNot} onClick={() => ask({ action, finding })}>
          {action === dismissal ? 'Dismiss the finding' : action.verb}
        </Button>
      ))}
    </div>
  );
}

export function FindingActions({ finding }: { finding: Finding }): ReactNode {
  const { id: findingId, cannot } = finding;
  const ask = use(AskContext);
  const reopen = useMutation(useTRPC().finding.reopen.mutationOptions());
  return (
    <div className="flex flex-wrap p-1 @max-sm:[&_svg]:hidden">
      {isStanding(finding) ? (
        actions.map((action) => (
          <Button
            key={action.verb}
            variant="ghost"
            size="sm"
            className="px-2"
            icon={action.icon}
            whyNot={cannot[action.needs]}
            onClick={() => ask({ action, finding })}
          >
            {action.verb}
          </Button>
        ))
      ) : (
        <Button
          variant="ghost"
          size="sm"
          className="px-2"
          icon={RotateCcw}
          busy={reopen.isPending}
          whyNot={cannot.dismiss}
          onClick={() => reopen.mutate({ findingId })}
        >
          Reopen
        </Button>
      )}
    </div>
  );
}
