import type { ReactNode } from 'react';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { FormField } from './fields.tsx';
import { Form, Submit } from './form.tsx';
import { useForm } from './use-form.ts';

interface NameDialogProps {
  readonly title: string;
  readonly description: string;
  readonly verb: string;
  /** What is being renamed. */
  readonly named?: { readonly id: string; readonly name: string; readonly version: number };
  readonly onSave: (edit: { name: string; version: number | undefined }) => Promise<unknown>;
  readonly onClose: () => void;
}

export function NameDialog({ verb, named, onSave, ...dialog }: NameDialogProps): ReactNode {
  const form = useForm({
    initial: { name: named?.name ?? '' },
    version: named?.version,
    draft: `name:${named?.id ?? verb}`,
    onSubmit: ({ values, version }) => onSave({ ...values, version }).then(dialog.onClose),
  });
  return (
    <Dialog {...dialog}>
      <Form form={form} actions={<Submit>{verb}</Submit>}>
        <FormField name="name" label="Name">
          <Input autoComplete="off" />
        </FormField>
      </Form>
    </Dialog>
  );
}
