import type { ReactNode } from 'react';
import { Callout } from '~/ui/status.tsx';
import { dayAndTime } from '~/ui/time.tsx';
import type { GitHubSettings } from '../lists.ts';

export function RefusedToken({ refusal }: { refusal: GitHubSettings['ownRefusal'] }): ReactNode {
  if (!refusal) return null;
  const { task, at, message } = refusal;
  return (
    <Callout tone="bad">
      Since {dayAndTime(at)}
      {task ? `, this token cannot ${task}.` : ':'} {message}
    </Callout>
  );
}
