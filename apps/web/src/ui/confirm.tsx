import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Form, Submit } from './form.tsx';

interface ConfirmProps {
  readonly title: string;
  readonly verb: string;
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
  /** What will happen. */
  readonly children: ReactNode;
}

/** Asks before something that cannot be undone. Cancel comes first, so that it has the focus. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  return (
    <Dialog title={title} description={children} onClose={onClose}>
      <Form
        onSubmit={() => onConfirm().then(onClose)}
        actions={
          <>
            <Button className="ml-auto" onClick={onClose}>
              Cancel
            </Button>
            <Submit variant="danger">{verb}</Submit>
          </>
        }
      />
    </Dialog>
  );
}
