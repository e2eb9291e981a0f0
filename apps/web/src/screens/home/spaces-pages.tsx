'use client';

import { Archive, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Activity } from '~/features/spaces/marks.tsx';
import { NewSpaceDialog } from '~/features/spaces/new-space.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Page } from '~/shared/layout/page.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { ModeBadge } from '~/shared/ui/mode.tsx';
import { itemsOf, Paged } from '~/shared/ui/paged.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { useProviders } from '~/shared/workspace/lists.ts';
import { type SpaceSummary, useSpaces } from '~/shared/workspace/use-spaces.ts';
import { FirstRun } from './first-run.tsx';

export function SpacesPage(): ReactNode {
  const query = useSpaces();
  const hasSpaces = Boolean(itemsOf(query)?.length);
  const newSpace = (
    <DialogButton
      size="sm"
      icon={Plus}
      whyNot={useWhyNot('editSpace')}
      dialog={(close) => <NewSpaceDialog onClose={close} />}
    >
      New space
    </DialogButton>
  );
  return (
    <Page title="Spaces" action={hasSpaces && newSpace}>
      <Loaded query={query}>
        {() =>
          hasSpaces ? (
            <>
              <MissingProvider />
              <SearchableSpaces archived={false} />
            </>
          ) : (
            <FirstRun />
          )
        }
      </Loaded>
    </Page>
  );
}

export function ArchivedSpacesPage(): ReactNode {
  const query = useSpaces({ archived: true });
  const none = (
    <Empty icon={Archive} title="No archived spaces">
      Archive a space when its work is done. It keeps its conversations and changes, and can be reopened.
    </Empty>
  );
  return (
    <Page title="Archived spaces">
      <Loaded query={query}>{() => (itemsOf(query)?.length ? <SearchableSpaces archived /> : none)}</Loaded>
    </Page>
  );
}

function MissingProvider(): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  if (itemsOf(useProviders())?.length !== 0 || workspace.tourFrom) return null;
  const link = (
    <ButtonLink href={paths.settings(workspaceId, 'providers')} size="sm">
      Open providers
    </ButtonLink>
  );
  return (
    <Callout tone="warn" className="mb-4" action={link}>
      Agents cannot answer until an admin adds a model provider.
    </Callout>
  );
}

function SearchableSpaces({ archived }: { archived: boolean }): ReactNode {
  const [search, setSearch] = useState('');
  return (
    <>
      <Input
        type="search"
        aria-label="Filter spaces"
        placeholder="Filter spaces"
        maxLength={200}
        className="mb-3 shrink-0"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Paged
        query={useSpaces({ archived, search: search.trim() })}
        empty={<p className="py-8 text-center text-muted text-sm">No space has all these words in its name.</p>}
      >
        {(spaces) => <SpaceList spaces={spaces} />}
      </Paged>
    </>
  );
}

function SpaceList({ spaces }: { spaces: SpaceSummary[] }): ReactNode {
  const { workspaceId } = useWorkspace();
  return (
    <ul ref={useListKeys()} aria-label="Spaces" className="divide-y overflow-hidden rounded-lg border">
      {spaces.map((space) => (
        <li key={space.id}>
          <Link
            data-row
            href={paths.space(workspaceId, space.id)}
            className="flex items-center gap-3 px-4 py-2.5 hover:bg-hover focus-visible:rounded-lg focus-visible:-outline-offset-2"
          >
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium text-sm">{space.name}</span>
              <span className="flex gap-1.5 text-muted text-xs">
                <span className="truncate">{space.repoName ?? 'No repository'}</span>·<Time at={space.createdAt} />
              </span>
            </span>
            <Activity activity={space.activity} />
            <ModeBadge mode={space.mode} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
