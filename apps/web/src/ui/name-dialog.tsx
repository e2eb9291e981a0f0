import type { ReactNode } from 'react';
import { Dialog } from './dialog.tsx';
import { Input } from './field.tsx';
import { Form, FormField, Submit } from './form.tsx';

interface NameDialogProps {
  readonly title: string;
  readonly description: string;
  readonly verb: string;
  readonly name?: string;
  readonly onSave: (name: string) => Promise<unknown>;
  readonly onClose: () => void;
}

export function NameDialog({ verb, name, onSave, ...dialog }: NameDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form onSubmit={(typed) => onSave(typed('name')).then(dialog.onClose)} actions={<Submit>{verb}</Submit>}>
        <FormField name="name" label="Name">
          <Input autoComplete="off" defaultValue={name} />
        </FormField>
      </Form>
    </Dialog>
  );
}
