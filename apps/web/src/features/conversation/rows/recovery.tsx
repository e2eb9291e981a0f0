import type { FailureCode } from '@detent/transcript';
import { RotateCw, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { useRowContext } from '../row-context.ts';

/** The page of Settings that mends a failure. */
const remedies: Record<FailureCode, { page: string; label: string }> = {
  transport: { page: 'transports', label: 'Open transports' },
  ceiling: { page: 'usage', label: 'Open usage' },
  cap: { page: 'workspace', label: 'Open the caps' },
  provider: { page: 'providers', label: 'Open providers' },
};

/** Stands under a failed turn, for as long as nothing has followed it. */
export function Recovery({ code, onRetry }: { code?: FailureCode; onRetry: () => void }): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  const remedy = workspace.tourFrom ? undefined : code && remedies[code];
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
