import { Virtualizer } from '@pierre/diffs';
import { VirtualizerContext } from '@pierre/diffs/react';
import { type ReactNode, useCallback, useState } from 'react';

/** Scrolls the diff inside it, which then draws only the lines in view. The library's own frame takes no focus. */
export function DiffFrame({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const [virtualizer] = useState(() => new Virtualizer());
  const attach = useCallback(
    (frame: HTMLElement) => {
      virtualizer.setup(frame);
      return () => virtualizer.cleanUp();
    },
    [virtualizer],
  );
  return (
    <VirtualizerContext value={virtualizer}>
      <figure
        ref={attach}
        aria-label={`Lines of ${name}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="max-h-[75vh] overflow-auto -outline-offset-2"
      >
        <div>{children}</div>
      </figure>
    </VirtualizerContext>
  );
}
