import {
  Archive,
  ChevronsUpDown,
  GitPullRequest,
  Inbox,
  LogOut,
  Plus,
  Scale,
  Settings,
  Ticket,
  Workflow,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSignOut } from '~/account/session.ts';
import { paths } from '~/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { useInboxCount } from '~/inbox/use-inbox.ts';
import { roleTexts } from '~/settings/members/roles.ts';
import { Avatar } from '~/ui/avatar.tsx';
import { Button } from '~/ui/button.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { Menu, MenuItem } from '~/ui/menu.tsx';
import { Paged } from '~/ui/paged.tsx';
import { NavLink } from './nav-link.tsx';
import { Activity, ModeDot } from './spaces/marks.tsx';
import { NewSpaceDialog } from './spaces/new-space.tsx';
import { useSpaces } from './spaces/use-spaces.ts';
import { WorkspaceSwitcher } from './workspace-switcher.tsx';

export function Sidebar(): ReactNode {
  const { workspaceId } = useWorkspace();
  const waiting = useInboxCount();
  const mayInspect = !useWhyNot('inspectVerdicts');
  return (
    <nav aria-label="Workspace" className="flex h-full flex-col gap-px p-2">
      <WorkspaceSwitcher />
      <NavLink href={paths.inbox(workspaceId)}>
        <Inbox aria-hidden />
        Inbox{' '}
        {waiting && (
          <span className="ml-auto min-w-5 rounded-full bg-ink px-1.5 text-center font-medium text-surface text-xs leading-5">
            {waiting}
          </span>
        )}
      </NavLink>
      <NavLink href={paths.reviews(workspaceId)}>
        <GitPullRequest aria-hidden />
        Reviews
      </NavLink>
      {mayInspect && (
        <NavLink href={paths.verdicts(workspaceId)}>
          <Scale aria-hidden />
          Verdicts
        </NavLink>
      )}
      <NavLink href={paths.tickets(workspaceId)}>
        <Ticket aria-hidden />
        Tickets
      </NavLink>
      <NavLink href={paths.pipelines(workspaceId)}>
        <Workflow aria-hidden />
        Pipelines
      </NavLink>
      <Spaces />
      <NavLink href={paths.archived(workspaceId)}>
        <Archive aria-hidden />
        Archived
      </NavLink>
      <NavLink href={paths.settings(workspaceId, 'workspace')} section={paths.settings(workspaceId, '')}>
        <Settings aria-hidden />
        Settings
      </NavLink>
      <UserMenu />
    </nav>
  );
}

function Spaces(): ReactNode {
  const { workspaceId } = useWorkspace();
  return (
    <>
      <div className="mt-3 flex items-center justify-between">
        <Link
          href={paths.workspace(workspaceId)}
          className="rounded px-2 py-1 font-medium text-muted text-xs hover:text-ink"
        >
          Spaces
        </Link>
        <DialogButton
          icon={Plus}
          label="New space"
          whyNot={useWhyNot('editSpace')}
          dialog={(close) => <NewSpaceDialog onClose={close} />}
        />
      </div>
      <div className="relative mb-2 flex min-h-0 flex-1 flex-col gap-px overflow-y-auto">
        <Paged query={useSpaces()} empty={<p className="px-2 py-1 text-muted text-sm">None yet</p>}>
          {(spaces) =>
            spaces.map((space) => (
              <NavLink key={space.id} href={paths.space(workspaceId, space.id)}>
                <ModeDot mode={space.mode} />
                <span className="flex-1 truncate">{space.name}</span>
                <Activity activity={space.activity} iconOnly />
              </NavLink>
            ))
          }
        </Paged>
      </div>
    </>
  );
}

function UserMenu(): ReactNode {
  const { user, workspace } = useWorkspace();
  const signOut = useSignOut();
  return (
    <Menu
      side="top"
      trigger={
        <Button variant="ghost" size="lg" className="mt-1 px-1 pr-2 text-ink">
          <Avatar name={user.name} />
          <span className="sr-only">Account:</span>
          <span className="flex-1 truncate text-left">{user.name}</span>
          <ChevronsUpDown aria-hidden className="size-3.5 shrink-0 text-muted" />
        </Button>
      }
    >
      <MenuItem icon={LogOut} description={`${user.email} · ${roleTexts[workspace.role].label}`} onSelect={signOut}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
