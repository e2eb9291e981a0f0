import { Archive, ChevronsUpDown, CircleUser, Keyboard, LogOut, Plus, Search, Settings } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, use } from 'react';
import { useSignOut } from '~/features/account/session.ts';
import { useInbox } from '~/features/inbox/use-inbox.ts';
import { roleTexts } from '~/features/settings/members/roles.ts';
import { Activity, ModeDot } from '~/features/spaces/marks.tsx';
import { NewSpaceDialog } from '~/features/spaces/new-space.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Avatar } from '~/shared/ui/avatar.tsx';
import { Button, buttonClass, IconButton } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Keys } from '~/shared/ui/keys.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Menu, MenuItem } from '~/shared/ui/menu.tsx';
import { NavLink } from '~/shared/ui/nav-link.tsx';
import { Paged } from '~/shared/ui/paged.tsx';
import { Tooltip } from '~/shared/ui/tooltip.tsx';
import { useSpaces } from '~/shared/workspace/use-spaces.ts';
import { OpenOverlay } from './palette/keyboard.tsx';
import { useSections } from './sections.ts';
import { WorkspaceSwitcher } from './workspace-switcher.tsx';

export function Sidebar(): ReactNode {
  const { workspaceId } = useWorkspace();
  const waiting = useInbox().count;
  const sections = useSections().filter(({ whyNot }) => !whyNot);
  const open = use(OpenOverlay);
  return (
    <nav aria-label="Workspace" className="flex h-full flex-col gap-px p-2">
      <WorkspaceSwitcher />
      <Button
        variant="ghost"
        aria-keyshortcuts="Control+K Meta+K"
        icon={Search}
        className="justify-start px-2 font-normal [&>svg]:size-4"
        onClick={() => open('palette')}
      >
        <span className="flex-1 text-left">Search</span>
        <span aria-hidden className="pointer-coarse:hidden">
          <Keys keys="Mod K" />
        </span>
      </Button>
      {sections.map(({ label, icon: Icon, href }) => (
        <NavLink key={href} href={href}>
          <Icon aria-hidden />
          {label}{' '}
          {waiting && href === paths.inbox(workspaceId) && (
            <span className="ml-auto min-w-5 rounded-full bg-ink px-1.5 text-center font-medium text-surface text-xs leading-5">
              {waiting}
            </span>
          )}
        </NavLink>
      ))}
      <Spaces />
      <NavLink href={paths.settings(workspaceId, 'workspace')} section={paths.settings(workspaceId, '')}>
        <Settings aria-hidden />
        Settings
      </NavLink>
      <div className="mt-1 flex items-center gap-1">
        <UserMenu />
        <IconButton
          icon={Keyboard}
          label="Keyboard shortcuts"
          className="pointer-coarse:hidden"
          onClick={() => open('help')}
        />
      </div>
    </nav>
  );
}

function Spaces(): ReactNode {
  const { workspaceId } = useWorkspace();
  const none = (
    <p className="px-2 py-1 text-muted text-sm">
      None yet.{' '}
      <Link href={paths.workspace(workspaceId)} className="rounded underline underline-offset-3 hover:text-ink">
        Get started
      </Link>
    </p>
  );
  return (
    <>
      <div className="mt-3 flex items-center">
        <Link
          href={paths.workspace(workspaceId)}
          className="mr-auto rounded px-2 py-1 font-medium text-muted text-xs hover:text-ink"
        >
          Spaces
        </Link>
        <Tooltip content="Archived spaces">
          <Link
            href={paths.archived(workspaceId)}
            aria-label="Archived"
            className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), 'w-7 px-0')}
          >
            <Archive aria-hidden className="size-3.5" />
          </Link>
        </Tooltip>
        <DialogButton
          icon={Plus}
          label="New space"
          whyNot={useWhyNot('editSpace')}
          dialog={(close) => <NewSpaceDialog onClose={close} />}
        />
      </div>
      <div className="relative -mx-2 mb-2 flex min-h-0 flex-1 flex-col gap-px overflow-y-auto border-b px-2 pb-2">
        <Paged query={useSpaces()} empty={none}>
          {(spaces) =>
            spaces.map((space) => (
              <NavLink key={space.id} href={paths.space(workspaceId, space.id)}>
                <ModeDot mode={space.mode} />
                <span title={space.name} className="flex-1 truncate">
                  {space.name}
                </span>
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
  const router = useRouter();
  const signOut = useSignOut();
  return (
    <Menu
      side="top"
      trigger={
        <Button variant="ghost" size="lg" className="min-w-0 flex-1 px-1 pr-2 text-ink">
          <Avatar name={user.name} />
          <span className="sr-only">Account:</span>
          <span className="flex-1 truncate text-left">{user.name}</span>
          <ChevronsUpDown aria-hidden className="size-3.5 shrink-0 text-muted" />
        </Button>
      }
    >
      <MenuItem
        icon={CircleUser}
        description={`${user.email} · ${roleTexts[workspace.role].label}`}
        onSelect={() => router.push(paths.settings(workspace.id, 'account'))}
      >
        Your account
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={signOut}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
