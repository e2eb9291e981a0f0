import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ComponentProps, cloneElement, createContext, type ReactNode, use } from 'react';
import { errorData, errorMessage } from '~/client/trpc.ts';
import { Button, type ButtonProps } from './button.tsx';
import { cn } from './cn.ts';
import { Field } from './field.tsx';
import { Callout } from './status.tsx';

/** What was typed into the field of that name. `intent` names the button that was pressed. */
export type Typed = (name: string) => string;

interface FormProps {
  /** A text that it returns is shown as the result. */
  readonly onSubmit: (typed: Typed) => Promise<unknown>;
  readonly actions: ReactNode;
  readonly whyNot?: string | false;
  readonly className?: string;
  readonly children?: ReactNode;
}

interface FormState {
  readonly errors: Partial<Record<string, string>>;
  readonly pendingIntent?: string;
  readonly whyNot?: string | false;
}

const FormContext = createContext<FormState>({ errors: {} });

/** Fields are named as the procedure's input is, so that the server's errors land under them. */
export function Form({ onSubmit, actions, whyNot, className, children }: FormProps): ReactNode {
  const { mutate, reset, data, error, variables, isPending, isSuccess } = useMutation({
    mutationFn: ({ typed }: { form: HTMLFormElement; typed: Typed }) => onSubmit(typed),
    onError(failure, { form }) {
      const [first = ''] = Object.keys(fieldErrors(form, failure));
      const control = form.elements.namedItem(first);
      if (control instanceof HTMLElement) control.focus();
    },
    meta: { inline: true },
  });
  const errors = variables ? fieldErrors(variables.form, error) : {};
  return (
    <form
      className={cn('grid grid-cols-1 gap-4', className)}
      // A result was true of what the form held then. Errors stay, to be mended one by one.
      onChange={() => isSuccess && reset()}
      onSubmit={(event) => {
        event.preventDefault();
        const values = new FormData(event.currentTarget, event.nativeEvent.submitter);
        if (!isPending) mutate({ form: event.currentTarget, typed: (name) => String(values.get(name) ?? '') });
      }}
    >
      <FormContext value={{ errors, whyNot, pendingIntent: isPending ? variables.typed('intent') : undefined }}>
        {children}
        {error && Object.keys(errors).length === 0 && <Callout tone="bad">{errorMessage(error)}</Callout>}
        <div className="flex flex-wrap items-center gap-2 pt-1">
          {actions}
          {typeof data === 'string' && (
            <p role="status" className="ml-1 flex items-center gap-1.5 text-good text-sm">
              <Check aria-hidden className="size-4" />
              {data}
            </p>
          )}
          {whyNot && <p className="ml-1 text-muted text-xs">{whyNot}</p>}
        </div>
      </FormContext>
    </form>
  );
}

export function FormField({ name, children, ...rest }: ComponentProps<typeof Field> & { name: string }): ReactNode {
  const { errors, whyNot } = use(FormContext);
  return (
    <Field {...rest} error={errors[name]}>
      {cloneElement(children, { name, disabled: Boolean(whyNot) })}
    </Field>
  );
}

export function Submit({ intent = 'submit', ...rest }: ButtonProps & { intent?: string }): ReactNode {
  const { pendingIntent, whyNot } = use(FormContext);
  const busy = pendingIntent === intent;
  return <Button type="submit" name="intent" value={intent} variant="primary" busy={busy} whyNot={whyNot} {...rest} />;
}

/** The errors that have a field in this form. A list is one field, so an item's error is the list's. */
function fieldErrors(form: HTMLFormElement, error: unknown): FormState['errors'] {
  const all = Object.entries(errorData(error)?.fields ?? {});
  const named = all.map(([path, message]) => [path.replace(/\.\d+$/, ''), message] as const);
  return Object.fromEntries(named.filter(([name]) => form.elements.namedItem(name)));
}
