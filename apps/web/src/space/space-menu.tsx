import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore, Ellipsis, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { useWhyNot } from '~/client/workspace.ts';
import { IconButton } from '~/ui/button.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, Submit } from '~/ui/form.tsx';
import { Menu, MenuItem } from '~/ui/menu.tsx';
import type { Space } from './space.ts';

export function SpaceMenu({ space }: { space: Space }): ReactNode {
  const trpc = useTRPC();
  const whyNot = useWhyNot('editSpace');
  const [renaming, setRenaming] = useState(false);
  const archive = useMutation(trpc.space.archive.mutationOptions());
  const reopen = useMutation(trpc.space.reopen.mutationOptions());
  const spaceId = space.id;
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label="Space actions" hint={null} />}>
        <MenuItem icon={Pencil} whyNot={whyNot} onSelect={() => setRenaming(true)}>
          Rename
        </MenuItem>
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
      {renaming && <RenameDialog space={space} onClose={() => setRenaming(false)} />}
    </>
  );
}

function RenameDialog({ space, onClose }: { space: Space; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const description = space.repo ? 'Its branch keeps its name.' : 'Everyone in the workspace sees the new name.';
  return (
    <Dialog title="Rename this space" description={description} onClose={onClose}>
      <Form
        onSubmit={(typed) => client.space.rename.mutate({ spaceId: space.id, name: typed('name') }).then(onClose)}
        actions={<Submit>Rename</Submit>}
      >
        <FormField name="name" label="Name">
          <Input required defaultValue={space.name} />
        </FormField>
      </Form>
    </Dialog>
  );
}
