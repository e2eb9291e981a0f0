import { PanelLeft } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { IconButton } from '~/ui/button.tsx';

export const OpenSidebarContext = createContext<() => void>(() => undefined);

/** For a page's header. At phone width the sidebar is a drawer, and this opens it. */
export function SidebarToggle(): ReactNode {
  return (
    <IconButton
      icon={PanelLeft}
      label="Open sidebar"
      hint={null}
      className="md:hidden"
      onClick={use(OpenSidebarContext)}
    />
  );
}
