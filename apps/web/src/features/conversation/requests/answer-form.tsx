import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Control } from '~/shared/form/fields.tsx';
import { Form } from '~/shared/form/form.tsx';
import { type FormState, useForm } from '~/shared/form/use-form.ts';
import { Button, type ButtonProps } from '~/shared/ui/button.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { joinContent } from '../composer/draft.ts';
import { useConversationDraft } from '../composer/use-draft.ts';
import type { ShownRequest } from './use-shown-requests.ts';

export type AnswerState = FormState<{ text: string }>;

/** `send` gets the text, and the intent of the button that was pressed. */
export function useAnswerForm(
  request: ShownRequest,
  send: (text: string, intent: string) => Promise<unknown>,
): AnswerState {
  const form = useForm({
    initial: { text: '' },
    draft: `request:${request.id}`,
    onSubmit: ({ values, intent }) => send(values.text, intent),
  });
  const hasText = form.values.text !== '';
  const tell = useEffectEvent(request.onDraft);
  useEffect(() => tell(hasText), [hasText]);
  return form;
}

interface AnswerProps {
  readonly request: ShownRequest;
  readonly form: AnswerState;
}

interface AnswerFormProps extends AnswerProps {
  readonly label: string;
  readonly placeholder: string;
  /** Whether Enter sends the text. In a note it must decide nothing. */
  readonly sendsOnEnter?: boolean;
  readonly className?: string;
  /** The buttons of an open request. */
  readonly children: ReactNode;
}

/** The one field of a request's card. It keeps its text, and the focus, when someone else answers first. */
export function AnswerForm({
  request,
  form,
  label,
  placeholder,
  sendsOnEnter,
  className,
  children,
}: AnswerFormProps): ReactNode {
  const isLeftOver = request.isClosed && form.progress.is !== 'sending';
  return (
    <Form form={form} className="gap-2.5">
      <div className={(!isLeftOver && className) || 'grid grid-cols-1 gap-2.5'}>
        <Control name="text">
          <Input
            aria-label={label}
            placeholder={placeholder}
            autoComplete="off"
            className="h-8"
            disabled={Boolean(request.cannotAnswer)}
            onKeyDown={(event) => event.key === 'Enter' && (isLeftOver || !sendsOnEnter) && event.preventDefault()}
          />
        </Control>
        {isLeftOver ? <LeftOver request={request} form={form} /> : children}
      </div>
    </Form>
  );
}

export function AnswerButton({
  request,
  form,
  intent,
  whyNot,
  ...rest
}: AnswerProps & Omit<ButtonProps, 'form'> & { intent: string }): ReactNode {
  const { progress } = form;
  const isSent = (progress.is === 'sending' || progress.is === 'sent') && 'Your answer is on its way.';
  return (
    <Button
      busy={progress.is === 'sending' && progress.intent === intent}
      whyNot={request.cannotAnswer ?? (isSent || (request.isClosed && 'This no longer waits for an answer.') || whyNot)}
      onClick={rest.type === 'submit' ? undefined : () => form.submit({ intent })}
      {...rest}
    />
  );
}

function LeftOver({ request: { spaceId, conversationId }, form }: AnswerProps): ReactNode {
  const { workspaceId } = useWorkspace();
  const draft = useConversationDraft(conversationId);
  const router = useRouter();
  const isInSpace = usePathname().includes(spaceId);

  function move(): void {
    draft.update((written) => ({ ...written, ...joinContent([written, { text: form.values.text, imageIds: [] }]) }));
    form.discard();
    if (!isInSpace) router.push(paths.space(workspaceId, spaceId, { conversation: conversationId }));
  }

  return (
    <div className="flex flex-wrap items-center gap-2">
      <p role="status" className="grow basis-60 text-muted text-sm">
        Your text was not sent: this was answered or withdrawn first.
      </p>
      <Button size="sm" onClick={move}>
        Move to a message
      </Button>
      <Button size="sm" variant="ghost" onClick={form.discard}>
        Discard
      </Button>
    </div>
  );
}
