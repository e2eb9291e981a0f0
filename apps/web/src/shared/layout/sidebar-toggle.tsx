import { PanelLeft } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { IconButton } from '~/shared/ui/button.tsx';

/** For a page's header. At phone width the sidebar is a drawer, and this opens it. */
export function SidebarToggle(): ReactNode {
  return (
    <Dialog.Trigger asChild>
      <IconButton icon={PanelLeft} label="Open sidebar" hint={null} className="md:hidden" />
    </Dialog.Trigger>
  );
}
