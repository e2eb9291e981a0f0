import { useInfiniteQuery } from '@tanstack/react-query';
import { ChevronDown, Compass, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Logo } from '~/features/account/logo.tsx';
import { useStartTour } from '~/features/tour/use-start-tour.ts';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { NameDialog } from '~/shared/form/name-dialog.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '~/shared/ui/menu.tsx';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';

export function WorkspaceSwitcher(): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const router = useRouter();
  const { workspace } = useWorkspace();
  const [isCreating, setCreating] = useState(false);
  const query = useInfiniteQuery(trpc.workspace.list.infiniteQueryOptions({}, byCursor));
  const all = useEveryItem(query) ?? [workspace];
  const startTour = useStartTour();
  const isAdmin = all.some(({ role }) => role === 'admin');
  return (
    <>
      <Menu
        trigger={
          <Button
            variant="ghost"
            aria-label={`Workspace: ${workspace.name}`}
            className="mb-2 justify-start px-1.5 text-ink"
          >
            <Logo className="size-5" />
            <span className="truncate font-semibold">{workspace.name}</span>
            <ChevronDown aria-hidden className="size-3.5 shrink-0 text-muted" />
          </Button>
        }
      >
        {all.map(({ id, name }) => (
          <MenuChoice key={id} checked={id === workspace.id} onSelect={() => router.push(paths.workspace(id))}>
            {name}
          </MenuChoice>
        ))}
        <MenuSeparator />
        <MenuItem icon={Plus} whyNot={!isAdmin && 'Only an admin can create one.'} onSelect={() => setCreating(true)}>
          New workspace
        </MenuItem>
        {workspace.role === 'admin' && !workspace.tourFrom && (
          <MenuItem icon={Compass} onSelect={() => startTour.mutate()}>
            Take the tour
          </MenuItem>
        )}
      </Menu>
      {isCreating && (
        <NameDialog
          title="New workspace"
          description="It has its own members, repositories and providers, and shares nothing with this one."
          verb="Create workspace"
          onSave={async ({ name }) =>
            location.assign(paths.workspace((await client.workspace.create.mutate({ name })).id))
          }
          onClose={() => setCreating(false)}
        />
      )}
    </>
  );
}
