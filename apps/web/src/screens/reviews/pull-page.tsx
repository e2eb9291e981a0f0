'use client';

import { useQuery } from '@tanstack/react-query';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryLayout } from '~/features/account/entry-layout.tsx';
import { HomeLink } from '~/features/account/error-pages.tsx';
import { paths } from '~/shared/client/paths.ts';
import { errorData, errorMessage, useTRPCClient } from '~/shared/client/trpc.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Loading } from '~/shared/ui/states.tsx';

/** GitHub's address for a pull request, with Detent's host. It leads to the review, and starts one if there is none. */
export function PullPage({ repo, number }: { repo: string; number: number }): ReactNode {
  const client = useTRPCClient();
  const name = `${repo}#${number}`;
  // A query, because opening twice is harmless, and a query that is refused leads through the sign-in.
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['pull', name],
    refetchOnWindowFocus: false,
    gcTime: 0,
    async queryFn() {
      const { workspaceId, spaceId } = await client.review.locate.query({ repo, number });
      const open = (): Promise<{ spaceId: string }> => client.review.open.mutate({ workspaceId, url: name });
      if (!spaceId) return paths.space(workspaceId, (await open()).spaceId);
      // Its first round may have been held back. Where this cannot start it, as for a viewer, its page says why.
      if (!(await client.review.get.query({ spaceId })).round) await open().catch(() => undefined);
      return paths.space(workspaceId, spaceId);
    },
  });
  if (data) redirect(data);

  const code = errorData(error)?.code;
  if (!error || code === 'UNAUTHORIZED') {
    return (
      <EntryLayout title={`Opening ${name}`}>
        <Loading />
      </EntryLayout>
    );
  }
  const advice = code === 'FORBIDDEN' ? ' Ask a member to open this link first.' : '';
  return (
    <EntryLayout title={`${name} could not be opened`} description={errorMessage(error) + advice}>
      <Button variant="primary" size="lg" busy={isFetching} onClick={() => refetch()}>
        Try again
      </Button>
      <HomeLink />
    </EntryLayout>
  );
}
