import type { ReactNode } from 'react';

export function Output({ text }: { text: string }): ReactNode {
  return (
    <pre
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
      tabIndex={0}
      className="wrap-anywhere max-h-80 overflow-y-auto whitespace-pre-wrap rounded-lg border bg-sunken px-3 py-2 text-xs leading-5 [tab-size:4]"
    >
      {text}
    </pre>
  );
}
