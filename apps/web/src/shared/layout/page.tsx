import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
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

export function PageBody({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="relative min-h-0 min-w-0 flex-1 overflow-y-auto">
      <div
        className={cn('mx-auto flex min-h-full flex-col px-4 py-6 md:px-8 md:py-10', wide ? 'max-w-5xl' : 'max-w-3xl')}
      >
        {children}
      </div>
    </div>
  );
}

export function Page({
  title,
  action,
  wide,
  children,
}: {
  title: string;
  action?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  useTitle(title);
  return (
    <>
      <PageHeader title={title} action={action} />
      <PageBody wide={wide}>{children}</PageBody>
    </>
  );
}
