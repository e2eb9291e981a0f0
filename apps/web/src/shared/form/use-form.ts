import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import { errorData, errorMessage } from '~/shared/client/trpc.ts';
import type { Values } from './edits.ts';
import { type Fields, type FieldsOptions, useFields } from './use-fields.ts';

/** Which of a form's buttons was pressed. */
export interface PressedButton {
  readonly intent: string;
  /** It only tries what was typed, which then stays as it is. */
  readonly isTrial?: boolean;
}

interface Submission<V extends Values> {
  readonly values: V;
  /** Only the fields that were changed. */
  readonly changes: Partial<V>;
  readonly version: number | undefined;
  readonly intent: string;
}

interface FormOptions<V extends Values> extends FieldsOptions<V> {
  /** A text that it returns is shown as the result, and an error that it throws as the reason. */
  readonly onSubmit: (submission: Submission<V>) => Promise<unknown>;
}

type Progress =
  | { readonly is: 'editing' }
  | { readonly is: 'sending'; readonly intent: string }
  | { readonly is: 'sent'; readonly result?: string }
  /** No message where the fields show their own. */
  | { readonly is: 'failed'; readonly message?: string };

export interface FormState<V extends Values = Values> extends Fields<V> {
  readonly progress: Progress;
  submit(press?: PressedButton): Promise<void>;
}

/** Every form's behaviour: it sends once however it is clicked, loses nothing typed, and replaces nothing unseen. */
export function useForm<V extends Values>({ onSubmit, ...options }: FormOptions<V>): FormState<V> {
  const { version } = options;
  const queryClient = useQueryClient();
  const fields = useFields(options);
  const { registry } = fields;
  const [progress, setProgress] = useState<Progress>({ is: 'editing' });
  // Not state, which a second click can arrive ahead of.
  const gate = useRef<'open' | 'sending' | 'spent'>('open');
  const latest = useRef(fields);
  useEffect(() => {
    latest.current = fields;
  });
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  useEffect(() => {
    const subscription = registry.watch((_values, { type }) => {
      if (type !== 'change') return;
      if (gate.current === 'spent') gate.current = 'open';
      // A result was true of what the form held then. Errors stay, to be mended one by one.
      setProgress((now) => (now.is === 'sent' ? { is: 'editing' } : now));
    });
    return subscription.unsubscribe;
  }, [registry]);

  async function submit({ intent, isTrial }: PressedButton = { intent: 'submit' }): Promise<void> {
    if (gate.current !== 'open') return;
    if (Object.keys(fields.theirs).length > 0 && !isTrial) {
      return setProgress({ is: 'failed', message: 'Nothing was saved. Choose whose change to keep, and save again.' });
    }
    const { values, changes } = fields;
    const isEdit = version !== undefined;
    gate.current = 'sending';
    registry.clearErrors();
    setProgress({ is: 'sending', intent });
    try {
      const result = await onSubmit({ values, changes, version, intent });
      // So that the fields go on to show what was saved, and the next edit names its version.
      if (isEdit && !isTrial) await queryClient.invalidateQueries();
      const hasMore = isTrial || latest.current.clearSent(values, isEdit ? version + 1 : undefined);
      // What creates something is done until it is filled in again.
      gate.current = isEdit || hasMore ? 'open' : 'spent';
      setProgress({ is: 'sent', result: typeof result === 'string' ? result : undefined });
    } catch (error) {
      if (errorData(error)?.code === 'CONFLICT') await queryClient.invalidateQueries();
      gate.current = 'open';
      if (!isShown.current) return void toast.error(errorMessage(error as Error));
      const named = fieldErrors(error, Object.keys(values));
      named.forEach(([name, message], at) => void registry.setError(name, { message }, { shouldFocus: at === 0 }));
      setProgress({ is: 'failed', message: named.length > 0 ? undefined : errorMessage(error as Error) });
    }
  }

  const keep: Fields<V>['keep'] = (side) => {
    fields.keep(side);
    setProgress({ is: 'editing' });
  };
  // While its own save is on the way back, that can look like someone else's.
  return { ...fields, theirs: progress.is === 'sending' ? {} : fields.theirs, keep, progress, submit };
}

/** The server's errors that have a field here: the innermost part of an error's path that names one. */
function fieldErrors(error: unknown, names: readonly string[]): [name: string, message: string][] {
  return Object.entries(errorData(error)?.fields ?? {}).flatMap(([path, message]) => {
    const name = path.split('.').findLast((part) => names.includes(part));
    return name ? [[name, message] as [string, string]] : [];
  });
}
