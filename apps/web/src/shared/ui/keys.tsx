import type { ReactNode } from 'react';

/** Keys that are pressed together, such as `Mod K`. `Mod` is ⌘ on Apple's devices and Ctrl elsewhere. */
export function Keys({ keys }: { keys: string }): ReactNode {
  const mod = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return (
    <span className="flex shrink-0 gap-0.5">
      {keys.split(' ').map((key) => (
        <kbd
          key={key}
          className="min-w-5 rounded border bg-surface px-1 text-center font-sans text-muted text-xs leading-4.5"
        >
          {key === 'Mod' ? mod : key}
        </kbd>
      ))}
    </span>
  );
}
