import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore, Ellipsis, HardDrive, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { NameDialog } from '~/shared/form/name-dialog.tsx';
import { type Space, useWhyNotHere, whyNotInSpace } from '~/shared/space/space.ts';
import { IconButton } from '~/shared/ui/button.tsx';
import { Menu, MenuItem } from '~/shared/ui/menu.tsx';
import { ResetEnvironment } from './reset-environment.tsx';

export function SpaceMenu({ space }: { space: Space }): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const whyNot = whyNotInSpace(useWorkspace().workspace, space, 'editSpace');
  const [renaming, setRenaming] = useState(false);
  const whyNotReset = useWhyNotHere(space, 'changeBranch');
  const [resetting, setResetting] = useState(false);
  const archive = useMutation(trpc.space.archive.mutationOptions());
  const reopen = useMutation(trpc.space.reopen.mutationOptions());
  const spaceId = space.id;
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label="Space actions" hint={null} />}>
        <MenuItem icon={Pencil} whyNot={whyNot} onSelect={() => setRenaming(true)}>
          Rename
        </MenuItem>
        {space.repo && (
          <MenuItem
            icon={HardDrive}
            description="Clears ignored files and /tmp."
            whyNot={whyNotReset}
            onSelect={() => setResetting(true)}
          >
            Reset environment
          </MenuItem>
        )}
        {space.archivedAt ? (
          <MenuItem icon={ArchiveRestore} whyNot={whyNot} onSelect={() => reopen.mutate({ spaceId })}>
            Reopen
          </MenuItem>
        ) : (
          <MenuItem
            icon={Archive}
            description="Stops its turns. Nothing is deleted."
            whyNot={whyNot}
            onSelect={() => archive.mutate({ spaceId })}
          >
            Archive
          </MenuItem>
        )}
      </Menu>
      {resetting && <ResetEnvironment spaceId={spaceId} onClose={() => setResetting(false)} />}
      {renaming && (
        <NameDialog
          title="Rename this space"
          description={space.repo ? 'Its branch keeps its name.' : 'Everyone in the workspace sees the new name.'}
          verb="Rename"
          named={space}
          onSave={(edit) => client.space.rename.mutate({ spaceId, ...edit })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
