import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps, IconButton } from './button.tsx';

interface DialogButtonProps extends ButtonProps {
  readonly icon: LucideIcon;
  /** In place of children, for a button that is only an icon. */
  readonly label?: string;
  readonly dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, label, ...button }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const opener = { ...button, onClick: () => setOpen(true) };
  return (
    <>
      {label ? <IconButton label={label} {...opener} /> : <Button {...opener} />}
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
