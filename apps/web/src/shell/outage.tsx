import { useQuery } from '@tanstack/react-query';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnected } from '~/client/live.tsx';
import { useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';

/** Says why nothing moves. It is above the page, because a phone hides the sidebar. */
export function Outage(): ReactNode {
  const trpc = useTRPC();
  const { workspaceId } = useWorkspace();
  const connected = useConnected();
  // A worker that dies announces nothing.
  const workers = useQuery(trpc.workspace.workers.queryOptions({ workspaceId }, { refetchInterval: 10_000 }));
  if (connected && workers.data?.alive !== 0) return null;
  return (
    <p role="status" className="flex shrink-0 items-center justify-center gap-2 border-b bg-warn/8 px-4 py-1.5 text-xs">
      <Unplug aria-hidden className="size-3.5 shrink-0 text-warn" />
      {connected
        ? 'No worker is running. Messages wait until one starts.'
        : 'The connection is lost. This page will catch up when it is back.'}
    </p>
  );
}
