import type { ReactNode } from 'react';
import { errorMessage } from '~/client/trpc.ts';
import { Button } from '~/ui/button.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Callout } from '~/ui/status.tsx';

interface FormDialogProps {
  readonly title: string;
  readonly description: string;
  readonly submit: string;
  readonly mutation: { readonly isPending: boolean; readonly error: { readonly message: string } | null };
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function FormDialog({ submit, mutation, onSubmit, children, ...dialog }: FormDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        {mutation.error && <Callout tone="bad">{errorMessage(mutation.error)}</Callout>}
        <div className="flex justify-end gap-2">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={mutation.isPending}>
            {submit}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
