import type { ReactNode } from 'react';
import { Callout } from '~/shared/ui/status.tsx';
import { dayAndTime } from '~/shared/ui/time.tsx';
import type { GitHubSettings } from '~/shared/workspace/lists.ts';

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
