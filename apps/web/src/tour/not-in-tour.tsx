import { Compass } from 'lucide-react';
import { useSelectedLayoutSegment } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { buttonClass } from '~/ui/button.tsx';
import { Link } from '~/ui/link.tsx';
import { Empty } from '~/ui/states.tsx';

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
  const { tourFrom } = useWorkspace().workspace;
  const wish = page && wishes[page];
  if (!tourFrom || !wish) return children;
  const leave = (
    <Link href={paths.settings(tourFrom, page)} className={buttonClass({ variant: 'primary' })}>
      {wish}
    </Link>
  );
  return (
    <Empty icon={Compass} title="This belongs in your own workspace" action={leave}>
      The tour keeps to its sample project and its scripted model. You can come back to it from the workspace menu.
    </Empty>
  );
}
