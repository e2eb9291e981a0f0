import { type UseQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { byCursor, type PagedQuery } from '~/shared/ui/paged.tsx';

export type Agent = Outputs['agent']['list']['items'][number];
export type Provider = Outputs['provider']['list']['items'][number];
export type Repo = Outputs['repo']['get'];
export type Member = Outputs['member']['list']['items'][number];
export type Workers = Outputs['workspace']['workers'];
export type GitHubSettings = Outputs['github']['get'];
export type GitHubConnection = NonNullable<GitHubSettings['connection']>;

export function useAgents(): PagedQuery<Agent> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().agent.list.infiniteQueryOptions({ workspaceId }, byCursor));
}

export function useProviders(): PagedQuery<Provider> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().provider.list.infiniteQueryOptions({ workspaceId }, byCursor));
}

export function useRepos(): PagedQuery<Repo> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().repo.list.infiniteQueryOptions({ workspaceId }, byCursor));
}

export function useMembers(): PagedQuery<Member> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().member.list.infiniteQueryOptions({ workspaceId }, byCursor));
}

export function useGitHub(): UseQueryResult<GitHubSettings, { message: string }> {
  const { workspaceId } = useWorkspace();
  return useQuery(useTRPC().github.get.queryOptions({ workspaceId }));
}

/** It polls, because a worker that comes or goes announces nothing. */
export function useWorkers(): UseQueryResult<Workers, { message: string }> {
  const { workspaceId } = useWorkspace();
  return useQuery(useTRPC().workspace.workers.queryOptions({ workspaceId }, { refetchInterval: 10_000 }));
}
