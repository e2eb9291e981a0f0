import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Outputs, useTRPC } from '~/client/trpc.ts';

export type Operation = Outputs['operation']['get'];

interface Following {
  readonly operation: Operation | undefined;
  readonly isLive: boolean;
  follow(started: { operationId: string }): void;
}

const hasEnded = (operation?: Operation): boolean =>
  operation?.status === 'completed' || operation?.status === 'failed';

/** Follows one operation to its end, where a space's last operation may already be somebody else's. */
export function useOperation(): Following {
  const [started, follow] = useState<{ operationId: string }>();
  const { data: operation } = useQuery(
    useTRPC().operation.get.queryOptions(started ?? skipToken, {
      refetchInterval: ({ state }) => !hasEnded(state.data) && 500,
    }),
  );
  return { operation, isLive: started !== undefined && !hasEnded(operation), follow };
}
