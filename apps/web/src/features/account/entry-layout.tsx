import type { ReactNode } from 'react';
import { Logo } from './logo.tsx';

interface EntryLayoutProps {
  readonly title: string;
  readonly description?: ReactNode;
  readonly children?: ReactNode;
}

/** The frame of every page outside a workspace. */
export function EntryLayout({ title, description, children }: EntryLayoutProps): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-sm flex-col items-center px-5 pt-[min(16vh,9rem)] pb-10">
      <title>{title.includes('Detent') ? title : `${title} · Detent`}</title>
      <Logo className="size-10" />
      <h1 className="wrap-anywhere mt-5 text-center font-semibold text-xl tracking-tight">{title}</h1>
      {description && <p className="wrap-anywhere mt-2 text-balance text-center text-muted text-sm">{description}</p>}
      <div className="mt-7 grid w-full grid-cols-1 gap-2">{children}</div>
    </main>
  );
}
