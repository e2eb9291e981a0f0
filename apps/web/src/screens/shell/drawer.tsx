import { usePathname } from 'next/navigation';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Sidebar } from './sidebar.tsx';

/** The sidebar at phone width, for a `SidebarToggle` among the children to open. */
export function Drawer({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const [openedAt, setOpenedAt] = useState<string>();
  const close = (): void => setOpenedAt(undefined);
  if (openedAt && openedAt !== pathname) close();
  return (
    <Dialog.Root open={openedAt === pathname} onOpenChange={(open) => setOpenedAt(open ? pathname : undefined)}>
      {children}
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-30 animate-appear bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 z-30 w-72 max-w-[85vw] animate-appear border-r bg-canvas shadow-float outline-none"
          // A link to the page that is already open changes no address.
          onClick={({ target }) => target instanceof Element && target.closest('a') && close()}
        >
          <Dialog.Title className="sr-only">Sidebar</Dialog.Title>
          <Sidebar />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
