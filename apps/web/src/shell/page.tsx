import type { ReactNode } from 'react';
import { SidebarToggle } from './sidebar-toggle.tsx';
import { useTitle } from './title.ts';

export function PageHeader({ title, action }: { title: string; action?: ReactNode }): ReactNode {
  return (
    <header className="flex h-12 shrink-0 items-center gap-2 border-b px-3 md:px-5">
      <SidebarToggle />
      <h1 className="min-w-0 flex-1 truncate font-medium">{title}</h1>
      {action}
    </header>
  );
}

export function PageBody({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="relative min-h-0 min-w-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex min-h-full max-w-3xl flex-col px-4 py-6 md:px-8 md:py-10">{children}</div>
    </div>
  );
}

export function Page({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  useTitle(title);
  return (
    <>
      <PageHeader title={title} action={action} />
      <PageBody>{children}</PageBody>
    </>
  );
}
