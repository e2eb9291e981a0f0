'use client';

import {
  Bot,
  Building2,
  Cable,
  ChartColumn,
  Cpu,
  FolderGit2,
  GitPullRequest,
  KeyRound,
  Plug,
  ScrollText,
  Shield,
  Users,
  Webhook,
} from 'lucide-react';
import { useSelectedLayoutSegment } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { NavLink } from '~/shell/nav-link.tsx';
import { PageBody, PageHeader } from '~/shell/page.tsx';
import { useTitle } from '~/shell/title.ts';

const pages = [
  { page: 'workspace', label: 'Workspace', icon: Building2 },
  { page: 'providers', label: 'Providers', icon: Cpu },
  { page: 'transports', label: 'Transports', icon: Cable },
  { page: 'repositories', label: 'Repositories', icon: FolderGit2 },
  { page: 'github', label: 'GitHub', icon: GitPullRequest },
  { page: 'agents', label: 'Agents', icon: Bot },
  { page: 'mcp', label: 'MCP servers', icon: Plug },
  { page: 'guardrails', label: 'Guardrails', icon: Shield },
  { page: 'members', label: 'Members', icon: Users },
  { page: 'tokens', label: 'API tokens', icon: KeyRound },
  { page: 'usage', label: 'Usage', icon: ChartColumn },
  { page: 'audit', label: 'Audit log', icon: ScrollText },
  { page: 'webhook', label: 'Webhook', icon: Webhook },
];

export function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  const { workspaceId } = useWorkspace();
  const current = useSelectedLayoutSegment();
  useTitle(pages.find(({ page }) => page === current)?.label);
  return (
    <>
      <PageHeader title="Settings" />
      <div className="flex min-h-0 flex-1 max-lg:flex-col">
        <nav
          aria-label="Settings"
          className="shrink-0 gap-px p-2 max-lg:grid max-lg:grid-cols-3 max-lg:border-b lg:flex lg:w-48 lg:flex-col lg:p-3 lg:pt-9"
        >
          {pages.map(({ page, label, icon: Icon }) => (
            <NavLink key={page} href={paths.settings(workspaceId, page)}>
              <Icon aria-hidden />
              {label}
            </NavLink>
          ))}
        </nav>
        <PageBody key={current}>
          <div className="grid grid-cols-1 gap-12">{children}</div>
        </PageBody>
      </div>
    </>
  );
}
