import { useMutation } from '@tanstack/react-query';
import { paths } from '~/shared/client/paths.ts';

const wrongPassword = 'The email or the password is wrong.';

const refusals: Partial<Record<number, string>> = {
  400: wrongPassword,
  401: wrongPassword,
  403: 'Detent takes no sign-ins at this address. Use the one that it printed when it started, or set DETENT_URL to this one.',
  429: 'There were too many attempts. Wait a few minutes, and try again.',
};

async function post(action: string, body: object): Promise<void> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/auth/${action}`, request).catch(() => undefined);
  if (response?.ok) return;
  throw new Error(refusals[response?.status ?? 0] ?? 'Detent cannot be reached. Check the connection, and try again.');
}

/** Loads `next` afresh, so that nothing cached for someone else is left. */
export async function signIn(email: string, password: string, next: string): Promise<void> {
  await post('sign-in/email', { email: email.trim(), password });
  location.replace(next);
}

export function useSignOut(): () => void {
  const { mutate } = useMutation({
    mutationFn: () => post('sign-out', {}),
    onSuccess: () => location.assign(paths.signIn()),
  });
  return () => mutate();
}
