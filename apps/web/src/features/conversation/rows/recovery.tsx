import { RotateCw, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { useRowContext } from '../row-context.ts';

/** The page that mends an error, by what the error speaks of. The first that fits counts. */
const remedies = [
  { about: /under Transports/, page: 'transports', label: 'Open transports' },
  { about: /under Usage/, page: 'usage', label: 'Open usage' },
  { about: /raise the cap/, page: 'workspace', label: 'Open the caps' },
  { about: /provider/i, page: 'providers', label: 'Open providers' },
];

/** Stands under a failed turn, for as long as nothing has followed it. */
export function Recovery({ error = '', onRetry }: { error?: string; onRetry: () => void }): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  const remedy = workspace.tourFrom ? undefined : remedies.find(({ about }) => about.test(error));
  return (
    <div className="mt-1 flex flex-wrap gap-2 @lg:pl-8.5">
      <Button size="sm" icon={RotateCw} whyNot={useRowContext().whyNotTalk} onClick={onRetry}>
        Try again
      </Button>
      {remedy && (
        <ButtonLink href={paths.settings(workspaceId, remedy.page)} variant="ghost" size="sm" icon={Settings}>
          {remedy.label}
        </ButtonLink>
      )}
    </div>
  );
}
