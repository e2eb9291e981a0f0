import { useMutation } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { useSpaceAddress } from '~/space/address.ts';
import { FormDialog } from '~/space/form-dialog.tsx';
import { Button } from '~/ui/button.tsx';
import { Time } from '~/ui/time.tsx';
import { type BranchProps, useWhyNotOperate } from './branch.ts';

export function TurnCard({ space, branch, turnId }: BranchProps & { turnId: string }): ReactNode {
  const whyNot = useWhyNotOperate({ space, branch });
  const [asking, setAsking] = useState(false);
  const turn = branch.turns.find(({ id }) => id === turnId);
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-lg border p-3">
      <div className="min-w-0 flex-1 basis-56">
        <p className="wrap-anywhere font-medium text-sm">{turn?.title ?? 'Another turn'}</p>
        <p className="text-muted text-xs">
          What this one turn changed
          {turn && (
            <>
              {' '}
              · <Time at={turn.createdAt} />
            </>
          )}
        </p>
      </div>
      <Button size="sm" icon={History} whyNot={whyNot} onClick={() => setAsking(true)}>
        Restore to before this turn
      </Button>
      {asking && <RestoreDialog spaceId={space.id} turnId={turnId} onClose={() => setAsking(false)} />}
    </div>
  );
}

function RestoreDialog({
  spaceId,
  turnId,
  onClose,
}: {
  spaceId: string;
  turnId: string;
  onClose: () => void;
}): ReactNode {
  const { go } = useSpaceAddress();
  const restore = useMutation(
    useTRPC().space.restore.mutationOptions({ meta: { inline: true }, onSuccess: () => go({ turn: undefined }) }),
  );
  return (
    <FormDialog
      title="Restore to before this turn?"
      description="Every file goes back to how it was when this turn began, which also takes back all later changes. Commits and the conversation stay, and you can undo it."
      submit="Restore"
      mutation={restore}
      onSubmit={() => restore.mutate({ spaceId, turnId })}
      onClose={onClose}
    />
  );
}
