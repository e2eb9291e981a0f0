import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { type Space, useWhyNotHere } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { CheckResults } from './evidence.tsx';
import { type Round, shortSha } from './review.ts';

/** The evidence of the Checks axis, and the question before untrusted code runs. */
export function Checks({ space, round: { ci, checkRun, headSha } }: { space: Space; round: Round }): ReactNode {
  const confirm = useMutation(useTRPC().review.confirmCheck.mutationOptions());
  const whyNot = useWhyNotHere(space, 'runUntrustedCode');
  const run = (
    <Button
      size="sm"
      icon={Play}
      busy={confirm.isPending}
      whyNot={whyNot}
      onClick={() => confirm.mutate({ spaceId: space.id, headSha })}
    >
      Run the check
    </Button>
  );
  return (
    <div className="grid grid-cols-1 gap-1 pr-2 pb-1 empty:hidden">
      <CheckResults ci={ci} checkRun={checkRun} />
      {checkRun?.status === 'awaiting' && (
        <Callout tone="warn" action={run}>
          The repository’s setup and this command would run the code of {shortSha(headSha)} on this server. Read the
          change first.
          <code className="mt-1 block whitespace-pre-wrap text-xs">$ {checkRun.command}</code>
        </Callout>
      )}
    </div>
  );
}
