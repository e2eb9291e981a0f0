import { useMutation } from '@tanstack/react-query';
import { Check, Microscope, RotateCw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPC } from '~/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { whyNotInSpace } from '~/space/space.ts';
import { Button, buttonClass } from '~/ui/button.tsx';
import { ButtonLink } from '~/ui/button-link.tsx';
import type { Review, ReviewProps } from './review.ts';

export function VerdictActions({ space, review }: ReviewProps): ReactNode {
  const { spaceId, subject, verdict, pull } = review;
  const again = useMutation(useTRPC().review.runAgain.mutationOptions());
  // It reopens an archived space.
  const whyNot = whyNotInSpace(useWorkspace().workspace, space, 'openReview');
  return (
    <>
      {verdict && <Inspect verdictId={verdict.id} />}
      <Button
        size="sm"
        icon={RotateCw}
        busy={again.isPending}
        whyNot={whyNot ?? (subject === 'own' && 'These findings come from a pipeline. Run that pipeline again.')}
        onClick={() => again.mutate({ spaceId })}
      >
        Run again
      </Button>
      {pull && <Publish review={review} />}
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

function Publish({ review: { spaceId, verdict, published } }: { review: Review }): ReactNode {
  const publish = useMutation(useTRPC().review.publish.mutationOptions());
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
    <Button
      size="sm"
      variant="primary"
      icon={Send}
      busy={publish.isPending}
      whyNot={whyNot ?? (verdict?.stale !== false && 'Only a current verdict can be published.')}
      hint={`Posts one review that ${effect}, with the confirmed findings inline`}
      onClick={() => publish.mutate({ spaceId, verdictId: verdict?.id })}
    >
      Publish to GitHub
    </Button>
  );
}
