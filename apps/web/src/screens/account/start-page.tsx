'use client';

import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { lastWorkspace } from '~/features/account/last-workspace.ts';
import { Pending } from '~/features/account/pending.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';

/** Leads to the workspace that was used last. Everyone with an account has at least one. */
export function StartPage(): ReactNode {
  const trpc = useTRPC();
  const me = useQuery(trpc.user.me.queryOptions());
  const list = useInfiniteQuery(
    trpc.workspace.list.infiniteQueryOptions({}, { ...byCursor, enabled: Boolean(me.data) }),
  );
  const workspaces = useEveryItem(list);
  if (me.data === undefined || (me.data && !workspaces)) return <Pending error={me.error ?? list.error} />;
  const workspace = workspaces?.find(({ id }) => id === lastWorkspace()) ?? workspaces?.[0];
  redirect(workspace ? paths.workspace(workspace.id) : paths.signIn());
}
