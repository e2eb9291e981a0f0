import { createContext, use } from 'react';
import type { FormState } from './use-form.ts';

interface CurrentForm {
  readonly form: FormState;
  /** Why this person cannot use the form. */
  readonly whyNot?: string | false;
}

export const FormContext = createContext<CurrentForm | null>(null);

export function useCurrentForm(): CurrentForm {
  const current = use(FormContext);
  if (!current) throw new Error('This control is only for use inside a Form.');
  return current;
}
