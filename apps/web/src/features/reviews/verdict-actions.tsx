import { useMutation } from '@tanstack/react-query';
import { Check, Microscope, Play, RotateCw, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { whyNotInSpace } from '~/shared/space/space.ts';
import { Button, buttonClass } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import type { Review, ReviewProps } from './review.ts';

export function VerdictActions({ space, review }: ReviewProps): ReactNode {
  const { spaceId, subject, verdict, pull, heldBack } = review;
  const again = useMutation(useTRPC().review.runAgain.mutationOptions());
  // It reopens an archived space.
  const whyNot = whyNotInSpace(useWorkspace().workspace, space, 'openReview');
  return (
    <>
      {verdict && <Inspect verdictId={verdict.id} />}
      <Button
        size="sm"
        variant={heldBack ? 'primary' : undefined}
        icon={heldBack ? Play : RotateCw}
        busy={again.isPending}
        whyNot={whyNot ?? (subject === 'own' && 'These findings come from a pipeline. Run that pipeline again.')}
        onClick={() => again.mutate({ spaceId })}
      >
        {heldBack ? 'Start the review' : 'Run again'}
      </Button>
      {pull && !heldBack && <Publish review={review} />}
    </>
  );
}

function Inspect({ verdictId }: { verdictId: string }): ReactNode {
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('inspectVerdicts');
  return whyNot ? (
    <Button variant="ghost" size="sm" icon={Microscope} whyNot={whyNot}>
      Inspect
    </Button>
  ) : (
    <ButtonLink href={paths.verdict(workspaceId, verdictId)} variant="ghost" size="sm" icon={Microscope}>
      Inspect
    </ButtonLink>
  );
}

function Publish({ review: { spaceId, number, state, verdict, published } }: { review: Review }): ReactNode {
  const client = useTRPCClient();
  const [isAsking, setIsAsking] = useState(false);
  async function send(evenIfClosed: boolean): Promise<void> {
    const { isNew, message } = await client.review.publish.mutate({ spaceId, verdictId: verdict?.id, evenIfClosed });
    if (!isNew) toast(message);
  }
  const publish = useMutation({ mutationFn: send });
  const whyNot = useWhyNot('publishReview');
  if (published && published.verdictId === verdict?.id) {
    return (
      <a href={published.url} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
        <Check aria-hidden className="size-3.5 text-good" />
        Published on GitHub
      </a>
    );
  }
  const effect = verdict?.outcome === 'block' ? 'requests changes' : 'comments';
  return (
    <>
      <Button
        size="sm"
        variant="primary"
        icon={Send}
        busy={publish.isPending}
        whyNot={whyNot ?? (verdict?.stale !== false && 'Only a current verdict can be published.')}
        hint={`Posts one review that ${effect}, with the confirmed findings inline`}
        onClick={() => (state === 'open' ? publish.mutate(false) : setIsAsking(true))}
      >
        Publish to GitHub
      </Button>
      {isAsking && (
        <Confirm
          title={`Publish on a ${state} pull request?`}
          verb="Publish anyway"
          onConfirm={() => send(true)}
          onClose={() => setIsAsking(false)}
        >
          #{number} has been {state}. The review can no longer hold it up, but everyone who follows it is notified.
        </Confirm>
      )}
    </>
  );
}
