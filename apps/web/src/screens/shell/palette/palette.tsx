import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Archive, Building2, History, LayoutList } from 'lucide-react';
import { useParams, useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { settingsPages } from '~/features/settings/pages.ts';
import { Activity } from '~/features/spaces/marks.tsx';
import { useRecentSpaces } from '~/features/spaces/recent.ts';
import { paths } from '~/shared/client/paths.ts';
import { errorMessage, useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Finder, hasEveryWord, type Option } from '~/shared/ui/finder.tsx';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';
import type { SpaceSummary } from '~/shared/workspace/use-spaces.ts';
import { useSections } from '../sections.ts';
import { useActions, usePastedPull, useSpaceActions } from './actions.ts';
import type { Overlay } from './keyboard.tsx';

export function Palette({ onOpen, onClose }: { onOpen: (overlay: Overlay) => void; onClose: () => void }): ReactNode {
  const trpc = useTRPC();
  const router = useRouter();
  const { workspaceId } = useWorkspace();
  const { spaceId } = useParams();
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const input = { workspaceId, search, limit: search ? 20 : 5 };
  const spaces = useQuery(trpc.space.list.queryOptions(input, { placeholderData: keepPreviousData }));
  const archived = useQuery(trpc.space.list.queryOptions({ ...input, archived: true }, { enabled: search !== '' }));
  const workspaceQuery = useInfiniteQuery(trpc.workspace.list.infiniteQueryOptions({}, byCursor));
  const workspaces = useEveryItem(workspaceQuery) ?? [];

  const link = (href: string): Pick<Option, 'id' | 'run'> => ({ id: href, run: () => router.push(href) });
  const matching = (options: readonly (Option & { keywords?: string })[]): Option[] =>
    options
      .filter(({ label, keywords = '' }) => hasEveryWord(`${label} ${keywords}`, search))
      .toSorted((one, other) => Number(hasEveryWord(other.label, search)) - Number(hasEveryWord(one.label, search)));
  const toSpace = ({ id, name, mode, repoName, activity }: SpaceSummary): Option => ({
    ...link(paths.space(workspaceId, id)),
    label: name,
    icon: modeIcons[mode],
    mode,
    note: (
      <>
        <Activity activity={activity} />
        <span className="truncate">{repoName}</span>
      </>
    ),
  });

  // What is known at once comes first, so that the server's answer never moves the row that Enter would choose.
  const known = {
    Review: usePastedPull(search),
    'Go to': matching([
      ...useSections().map(({ href, ...section }) => ({ ...section, ...link(href) })),
      { label: 'All spaces', icon: LayoutList, ...link(paths.workspace(workspaceId)) },
      { label: 'Archived spaces', icon: Archive, ...link(paths.archived(workspaceId)) },
    ]),
    'This space': matching(useSpaceActions()),
    Actions: matching(useActions(onOpen)),
    Settings: matching(
      settingsPages.map(({ page, keywords, ...shown }) => ({
        ...shown,
        ...link(paths.settings(workspaceId, page)),
        keywords: `settings ${keywords}`,
      })),
    ),
    'Switch workspace': matching(
      workspaces
        .filter(({ id }) => id !== workspaceId)
        .map(({ id, name }) => ({
          label: name,
          icon: Building2,
          keywords: 'switch workspace',
          ...link(paths.workspace(id)),
        })),
    ),
  };
  const found = matching(spaces.data?.items.map(toSpace) ?? []);
  const recent = useRecentSpaces()
    .filter(({ id }) => id !== spaceId)
    .map(({ id, name }) => ({ ...link(paths.space(workspaceId, id)), label: name, icon: History }));
  const groups = search
    ? { ...known, Spaces: found, Archived: archived.data?.items.map(toSpace) ?? [] }
    : { 'Recent spaces': recent, 'Newest spaces': recent.length > 0 ? [] : found, ...known };

  return (
    <Finder
      title="Command palette"
      placeholder="Search spaces, pages and commands"
      search={typed}
      groups={groups}
      busy={spaces.isFetching || archived.isFetching}
      footer={
        spaces.error
          ? `Spaces could not be searched. ${errorMessage(spaces.error)}`
          : 'Paste the link of a pull request to review it.'
      }
      onSearch={setTyped}
      onClose={onClose}
    />
  );
}
