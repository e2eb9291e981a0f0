'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { NotFound } from '~/features/account/error-pages.tsx';
import { rememberWorkspace } from '~/features/account/last-workspace.ts';
import { Pending } from '~/features/account/pending.tsx';
import { useInbox } from '~/features/inbox/use-inbox.ts';
import { TourGuide } from '~/features/tour/guide.tsx';
import { Live } from '~/shared/client/live.tsx';
import { errorData, useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace, WorkspaceContext } from '~/shared/client/workspace.ts';
import { TitleContext } from '~/shared/layout/title.ts';
import { Drawer } from './drawer.tsx';
import { Outage } from './outage.tsx';
import { Keyboard } from './palette/keyboard.tsx';
import { Sidebar } from './sidebar.tsx';

export function Shell({ workspaceId, children }: { workspaceId: string; children: ReactNode }): ReactNode {
  const trpc = useTRPC();
  const workspace = useQuery(trpc.workspace.get.queryOptions({ workspaceId }));
  const me = useQuery(trpc.user.me.queryOptions());
  if (errorData(workspace.error)?.code === 'NOT_FOUND') return <NotFound />;
  // Someone who is signed out is already on their way to sign in.
  const failure = errorData(workspace.error)?.code === 'UNAUTHORIZED' ? null : (workspace.error ?? me.error);
  if (!workspace.data || !me.data) return <Pending error={failure} />;
  return (
    <WorkspaceContext value={{ workspace: workspace.data, user: me.data }}>
      <Live workspaceId={workspaceId}>
        <Keyboard>
          <Frame>{children}</Frame>
        </Keyboard>
      </Live>
    </WorkspaceContext>
  );
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  const [title, setTitle] = useState<string>();
  const waiting = useInbox().count;
  useEffect(() => rememberWorkspace(workspaceId), [workspaceId]);
  return (
    <div className="flex h-dvh">
      <title>{`${waiting ? `(${waiting}) ` : ''}${title ?? workspace.name} · Detent`}</title>
      <a
        href="#page"
        className="not-focus:sr-only fixed top-2 left-2 z-50 rounded-md border bg-raised px-3 py-1.5 text-sm"
      >
        Skip to the page
      </a>
      <div className="w-60 shrink-0 max-md:hidden">
        <Sidebar />
      </div>
      <main id="page" className="flex min-w-0 flex-1 flex-col overflow-hidden bg-surface md:border-l">
        <Outage />
        {workspace.tourFrom && <TourGuide homeId={workspace.tourFrom} />}
        <Drawer>
          <TitleContext value={setTitle}>{children}</TitleContext>
        </Drawer>
      </main>
    </div>
  );
}
