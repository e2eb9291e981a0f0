import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '~/shared/ui/button.tsx';

interface SidePanelProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The details of what is chosen on a page. */
export function SidePanel({ title, onClose, children }: SidePanelProps): ReactNode {
  function close(): void {
    // The focus would otherwise vanish with the button.
    document.querySelector<HTMLElement>(':is([data-row], [data-node])[aria-current=true]')?.focus();
    onClose();
  }
  return (
    <section aria-label={title} className="@container flex h-full flex-col bg-surface">
      <div className="flex min-h-11 shrink-0 items-center gap-3 border-b py-1.5 pr-3 pl-4">
        <h2 className="wrap-anywhere min-w-0 flex-1 font-medium text-sm">{title}</h2>
        <IconButton icon={X} label="Close the details" onClick={close} />
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="p-4">{children}</div>
      </div>
    </section>
  );
}
