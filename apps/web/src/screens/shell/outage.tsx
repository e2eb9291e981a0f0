import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnected } from '~/shared/client/live.tsx';
import { useWorkers } from '~/shared/workspace/lists.ts';

/** Says why nothing moves. It is above the page, because a phone hides the sidebar. */
export function Outage(): ReactNode {
  const connected = useConnected();
  const workers = useWorkers();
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
