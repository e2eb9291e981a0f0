import { isStanding } from '@detent/verdicts';
import { useMutation } from '@tanstack/react-query';
import { Ban, CircleCheck, RotateCcw, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { Button } from '~/ui/button.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { Textarea } from '~/ui/field.tsx';
import { Form, FormField, Submit } from '~/ui/form.tsx';
import type { Finding } from './review.ts';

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
    hint: 'Say what shows that it is wrong. Unless someone confirms it, it then counts one step milder.',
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

export function FindingActions({ finding }: { finding: Finding }): ReactNode {
  const { id: findingId, title, cannot } = finding;
  const client = useTRPCClient();
  const reopen = useMutation(useTRPC().finding.reopen.mutationOptions());
  return (
    <div className="flex flex-wrap p-1">
      {isStanding(finding) ? (
        actions.map(({ procedure, needs, verb, icon, hint }) => (
          <DialogButton
            key={procedure}
            variant="ghost"
            size="sm"
            className="px-2"
            icon={icon}
            whyNot={cannot[needs]}
            dialog={(close) => (
              <Dialog title={verb} description={title} onClose={close}>
                <Form
                  onSubmit={(typed) =>
                    client.finding[procedure].mutate({ findingId, reason: typed('reason') }).then(close)
                  }
                  actions={<Submit>{verb}</Submit>}
                >
                  <FormField name="reason" label="Reason" hint={hint}>
                    <Textarea required maxLength={4000} />
                  </FormField>
                </Form>
              </Dialog>
            )}
          >
            {verb}
          </DialogButton>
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
