'use client';

import { Archive, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { FirstRun } from '~/first-run/first-run.tsx';
import { useProviders } from '~/settings/lists.ts';
import { buttonClass } from '~/ui/button.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { Link } from '~/ui/link.tsx';
import { ModeBadge } from '~/ui/mode.tsx';
import { itemsOf, Paged } from '~/ui/paged.tsx';
import { Empty } from '~/ui/states.tsx';
import { Callout } from '~/ui/status.tsx';
import { Time } from '~/ui/time.tsx';
import { useListKeys } from '../list-keys.ts';
import { Page } from '../page.tsx';
import { Activity } from './marks.tsx';
import { NewSpaceDialog } from './new-space.tsx';
import { type SpaceSummary, useSpaces } from './use-spaces.ts';

export function SpacesPage(): ReactNode {
  const query = useSpaces();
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
    <Page title="Spaces" action={itemsOf(query)?.length ? newSpace : undefined}>
      <Paged query={query} empty={<FirstRun />}>
        {(spaces) => (
          <>
            <MissingProvider />
            <SpaceList spaces={spaces} />
          </>
        )}
      </Paged>
    </Page>
  );
}

export function ArchivedSpacesPage(): ReactNode {
  return (
    <Page title="Archived spaces">
      <Paged
        query={useSpaces({ archived: true })}
        empty={
          <Empty icon={Archive} title="No archived spaces">
            Archive a space when its work is done. It keeps its conversations and changes, and can be reopened.
          </Empty>
        }
      >
        {(spaces) => <SpaceList spaces={spaces} />}
      </Paged>
    </Page>
  );
}

function MissingProvider(): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  if (itemsOf(useProviders())?.length !== 0 || workspace.tourFrom) return null;
  const link = (
    <Link href={paths.settings(workspaceId, 'providers')} className={buttonClass({ size: 'sm' })}>
      Open providers
    </Link>
  );
  return (
    <Callout tone="warn" className="mb-4" action={link}>
      Agents cannot answer until an admin adds a model provider.
    </Callout>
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
