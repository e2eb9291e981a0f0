import { skipToken, useQuery } from '@tanstack/react-query';
import { Compass } from 'lucide-react';
import { useSelectedLayoutSegment } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { Empty } from '~/shared/ui/states.tsx';
import { homeAddress } from './home-address.ts';

/** The pages of settings on which a tour would refuse everything, and what people go there for. */
const wishes: Partial<Record<string, string>> = {
  providers: 'Add your model',
  repositories: 'Add your repository',
  github: 'Connect GitHub',
  mcp: 'Add an MCP server',
  members: 'Invite your team',
};

/** In a tour, puts the way to the person's own workspace in place of such a page. */
export function UnlessInTour({ children }: { children: ReactNode }): ReactNode {
  const page = useSelectedLayoutSegment();
  const { id: workspaceId, tourFrom } = useWorkspace().workspace;
  const progress = useQuery(useTRPC().tour.get.queryOptions(tourFrom ? { workspaceId } : skipToken));
  const wish = page && wishes[page];
  if (!tourFrom || !wish) return children;
  const leave = (
    <ButtonLink href={homeAddress(tourFrom, page, progress.data?.homeIsEmpty)} variant="primary">
      {wish}
    </ButtonLink>
  );
  return (
    <Empty icon={Compass} title="This belongs in your own workspace" action={leave}>
      The tour keeps to its sample project and its scripted model. You can come back to it from the workspace menu.
    </Empty>
  );
}
