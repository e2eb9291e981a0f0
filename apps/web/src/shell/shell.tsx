'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Live } from '~/client/live.tsx';
import { useTRPC } from '~/client/trpc.ts';
import { WorkspaceContext } from '~/client/workspace.ts';
import { Loaded } from '~/ui/states.tsx';

export function Shell({ workspaceId, children }: { workspaceId: string; children: ReactNode }): ReactNode {
  const trpc = useTRPC();
  const workspace = useQuery(trpc.workspace.get.queryOptions({ workspaceId }));
  const { data: user } = useQuery(trpc.user.me.queryOptions());
  return (
    <Loaded query={workspace}>
      {(workspace) =>
        user && (
          <WorkspaceContext value={{ workspace, user }}>
            <Live workspaceId={workspaceId}>
              <div className="flex h-dvh">
                <div className="w-60 shrink-0 max-md:hidden" />
                <main className="flex min-w-0 flex-1 flex-col overflow-hidden bg-surface md:border-l">{children}</main>
              </div>
            </Live>
          </WorkspaceContext>
        )
      }
    </Loaded>
  );
}
