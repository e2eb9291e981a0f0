import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Callout } from '~/shared/ui/status.tsx';
import { FormContext, useCurrentForm } from './context.ts';
import type { Values } from './edits.ts';
import type { FormState, PressedButton } from './use-form.ts';

interface FormProps<V extends Values> {
  /** From `useForm`. */
  readonly form: FormState<V>;
  /** Its buttons. A form whose buttons stand elsewhere has none. */
  readonly actions?: ReactNode;
  readonly whyNot?: string | false;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function Form<V extends Values>({ form, actions, whyNot, className, children }: FormProps<V>): ReactNode {
  const { progress } = form;
  return (
    <form
      className={cn('grid grid-cols-1 gap-4', className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass it on from a dialog's form to the form that opened the dialog.
        event.stopPropagation();
        const { intent = 'submit', trial } = event.nativeEvent.submitter?.dataset ?? {};
        if (!whyNot) void form.submit({ intent, isTrial: trial === 'true' });
      }}
    >
      <FormContext value={{ form: form as FormState, whyNot }}>
        <Conflict />
        {children}
        {progress.is === 'failed' && progress.message && (
          <div ref={bringIntoView}>
            <Callout tone="bad">{progress.message}</Callout>
          </div>
        )}
        {actions && (
          <div className="flex flex-wrap items-center gap-2 pt-1">
            {actions}
            {progress.is === 'sent' && progress.result && (
              <p role="status" className="ml-1 flex items-center gap-1.5 text-good text-sm">
                <Check aria-hidden className="size-4" />
                {progress.result}
              </p>
            )}
            {form.isRestored && (
              <Button
                variant="ghost"
                size="sm"
                hint="You typed this earlier, and did not send it."
                onClick={form.discard}
              >
                Discard draft
              </Button>
            )}
            {whyNot && <p className="ml-1 text-muted text-xs">{whyNot}</p>}
          </div>
        )}
      </FormContext>
    </form>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function Submit({ intent = 'submit', isTrial, ...rest }: ButtonProps & Partial<PressedButton>): ReactNode {
  const { form, whyNot } = useCurrentForm();
  const busy = form.progress.is === 'sending' && form.progress.intent === intent;
  const press = { 'data-intent': intent, 'data-trial': isTrial };
  return <Button type="submit" variant="primary" busy={busy} {...press} {...rest} whyNot={whyNot || rest.whyNot} />;
}

function Conflict(): ReactNode {
  const { theirs, keep } = useCurrentForm().form;
  if (Object.keys(theirs).length === 0) return null;
  const choice = (
    <div className="flex gap-1.5">
      <Button size="sm" onClick={() => keep('mine')}>
        Keep mine
      </Button>
      <Button size="sm" onClick={() => keep('theirs')}>
        Use theirs
      </Button>
    </div>
  );
  return (
    <Callout tone="warn" action={choice}>
      Someone else changed this while you were editing. Your text is kept, with theirs under it.
    </Callout>
  );
}
