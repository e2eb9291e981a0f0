import { RotateCw, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { Button } from '~/ui/button.tsx';
import { ButtonLink } from '~/ui/button-link.tsx';
import { useScene } from '../scene.ts';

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
      <Button size="sm" icon={RotateCw} whyNot={useScene().whyNotTalk} onClick={onRetry}>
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
