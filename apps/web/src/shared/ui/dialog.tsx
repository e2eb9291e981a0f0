import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { buttonClass } from './button.tsx';
import { cn } from './cn.ts';

interface DialogProps {
  readonly title: string;
  readonly description: ReactNode;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps): ReactNode {
  // Radix gives the focus back only to a trigger of its own.
  const [opener] = useState(() => document.activeElement);
  const [typed, setTyped] = useState(false);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 grid animate-appear items-start justify-items-center overflow-y-auto bg-scrim p-4 sm:pt-[12vh]">
          <Primitive.Content
            onChange={() => setTyped(true)}
            // A stray click must not throw away what was typed, or a token that is shown once.
            onInteractOutside={(event) => typed && event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={cn(
              'relative w-full min-w-0 rounded-xl border bg-raised p-5 shadow-float outline-none',
              wide ? 'max-w-2xl' : 'max-w-lg',
            )}
          >
            <Primitive.Title className="wrap-anywhere pr-8 font-semibold text-[15px]">{title}</Primitive.Title>
            <Primitive.Description className="wrap-anywhere mt-1 mb-5 text-muted text-sm">
              {description}
            </Primitive.Description>
            {children}
            <Primitive.Close
              aria-label="Close"
              className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), 'absolute top-4 right-4 w-7 px-0')}
            >
              <X aria-hidden className="size-4" />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
