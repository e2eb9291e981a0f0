import { GitPullRequest, Inbox, type LucideIcon, Scale, Ticket, Workflow } from 'lucide-react';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';

interface Section {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly href: string;
  readonly whyNot?: string;
}

/** A workspace's main pages, for the sidebar and the command palette. */
export function useSections(): Section[] {
  const { workspaceId } = useWorkspace();
  return [
    { label: 'Inbox', icon: Inbox, href: paths.inbox(workspaceId) },
    { label: 'Reviews', icon: GitPullRequest, href: paths.reviews(workspaceId) },
    { label: 'Verdicts', icon: Scale, href: paths.verdicts(workspaceId), whyNot: useWhyNot('inspectVerdicts') },
    { label: 'Tickets', icon: Ticket, href: paths.tickets(workspaceId) },
    { label: 'Pipelines', icon: Workflow, href: paths.pipelines(workspaceId) },
  ];
}
