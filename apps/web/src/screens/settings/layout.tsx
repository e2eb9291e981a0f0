'use client';

import { ChevronDown, CircleAlert } from 'lucide-react';
import { useRouter, useSelectedLayoutSegment } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { useFailingPages } from '~/features/settings/failing-pages.ts';
import { LostKeys } from '~/features/settings/lost-keys.tsx';
import { settingsGroups, settingsPages } from '~/features/settings/pages.ts';
import { UnlessInTour } from '~/features/tour/not-in-tour.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { PageBody, PageHeader } from '~/shared/layout/page.tsx';
import { useTitle } from '~/shared/layout/title.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuSeparator } from '~/shared/ui/menu.tsx';
import { NavLink } from '~/shared/ui/nav-link.tsx';

export function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  const { workspaceId } = useWorkspace();
  const segment = useSelectedLayoutSegment();
  const current = settingsPages.find(({ page }) => page === segment);
  const failing = useFailingPages();
  useTitle(current?.label);
  return (
    <>
      <PageHeader title="Settings" action={current && <PageMenu current={current} />} />
      <div className="flex min-h-0 flex-1">
        <nav
          aria-label="Settings"
          className="flex w-48 shrink-0 flex-col gap-px overflow-y-auto p-3 pt-6 max-lg:hidden"
        >
          {Object.entries(settingsGroups).map(([group, pages]) => (
            <Fragment key={group}>
              <p className="mt-4 px-2 py-1 font-medium text-muted text-xs">{group}</p>
              {pages.map(({ page, label, icon: Icon }) => (
                <NavLink key={page} href={paths.settings(workspaceId, page)}>
                  <Icon aria-hidden />
                  {label}
                  {failing[page] && (
                    <CircleAlert role="img" aria-label="needs attention" className="ml-auto text-bad!" />
                  )}
                </NavLink>
              ))}
            </Fragment>
          ))}
        </nav>
        <PageBody key={segment}>
          <div className="grid grid-cols-1 gap-12">
            <LostKeys />
            <UnlessInTour>{children}</UnlessInTour>
          </div>
        </PageBody>
      </div>
    </>
  );
}

/** In place of the list, where that would take the page's room. */
function PageMenu({ current }: { current: (typeof settingsPages)[number] }): ReactNode {
  const { workspaceId } = useWorkspace();
  const router = useRouter();
  const trigger = (
    <Button size="sm" icon={current.icon} aria-label={`Settings page: ${current.label}`} className="lg:hidden">
      {current.label}
      <ChevronDown aria-hidden className="size-3.5 text-muted" />
    </Button>
  );
  return (
    <Menu align="end" trigger={trigger}>
      {Object.entries(settingsGroups).map(([group, pages], index) => (
        <Fragment key={group}>
          {index > 0 && <MenuSeparator />}
          {pages.map(({ page, label, icon }) => (
            <MenuChoice
              key={page}
              icon={icon}
              checked={page === current.page}
              onSelect={() => router.push(paths.settings(workspaceId, page))}
            >
              {label}
            </MenuChoice>
          ))}
        </Fragment>
      ))}
    </Menu>
  );
}
