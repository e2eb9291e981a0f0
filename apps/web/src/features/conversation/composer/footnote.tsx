import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { describeContext, describeCost } from '~/shared/wording/usage.ts';

/** The line under the composer: its keys, and what the conversation has used. */
export function Footnote({ conversationId, keys }: { conversationId: string; keys: readonly string[] }): ReactNode {
  const { data: usage } = useQuery(useTRPC().conversation.usage.queryOptions({ conversationId }, { staleTime: 0 }));
  return (
    <div className="flex h-7 items-center gap-4 px-1 text-muted text-xs">
      <span className="@max-xl:hidden pointer-coarse:hidden truncate">{keys.join(' · ')}</span>
      {usage && usage.requests > 0 && (
        <span className="ml-auto shrink-0 tabular-nums">
          {describeCost(usage)}
          {usage.contextTokens > 0 && ` · ${describeContext(usage)}`}
        </span>
      )}
    </div>
  );
}
