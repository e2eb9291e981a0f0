import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';

function focusFirstField(fields: HTMLElement | null): void {
  fields?.querySelector('input')?.focus();
}

/** Fields that few people need, behind a button. They never fold again, so that no error can hide. */
export function Reveal({ label, shown, children }: { label: string; shown?: boolean; children: ReactNode }): ReactNode {
  const [asked, setAsked] = useState(false);
  const [wasShown, setWasShown] = useState(shown);
  if (shown && !wasShown) setWasShown(true);
  if (wasShown || asked) {
    return (
      <div ref={asked ? focusFirstField : undefined} className="grid grid-cols-1 gap-4">
        {children}
      </div>
    );
  }
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={Plus}
      className="-my-1 -ml-2 justify-self-start px-2"
      onClick={() => setAsked(true)}
    >
      {label}
    </Button>
  );
}
