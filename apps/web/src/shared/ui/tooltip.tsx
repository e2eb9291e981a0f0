import { Tooltip as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

/** With no content it shows nothing, and its child keeps its state and focus when content comes or goes. */
export function Tooltip({ content, children }: { content: ReactNode; children: ReactElement }): ReactNode {
  return (
    <Primitive.Root disableHoverableContent>
      <Primitive.Trigger asChild>{children}</Primitive.Trigger>
      {content && (
        <Primitive.Portal>
          {/* A portal lies outside the page's landmarks. */}
          <section aria-label="Open hint">
            <Primitive.Content
              sideOffset={6}
              collisionPadding={8}
              className="z-50 max-w-72 animate-appear rounded-md bg-ink px-2 py-1 text-surface text-xs"
            >
              {content}
            </Primitive.Content>
          </section>
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}
