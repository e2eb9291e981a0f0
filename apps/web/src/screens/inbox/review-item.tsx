import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Play, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { describeSubject, ReviewStatus, type ReviewSummary } from '~/features/reviews/summary.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { count } from '~/shared/wording/count.ts';

/** A check that waits comes first, because it may still change the verdict. */
export function ReviewItem({ review }: { review: ReviewSummary }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { workspaceId } = useWorkspace();
  const { spaceId, title, author, openFindings, verdictId, awaitedCheck } = review;
  const onSettled = (): Promise<void> => queryClient.invalidateQueries(trpc.inbox.pathFilter());
  const publish = useMutation(
    trpc.review.publish.mutationOptions({ onSettled, onSuccess: ({ message }) => toast(message) }),
  );
  const confirm = useMutation(trpc.review.confirmCheck.mutationOptions({ onSettled }));
  return (
    <div className="grid grid-cols-1 gap-3 rounded-xl border border-line-strong bg-surface p-3 shadow-card">
      <div className="flex flex-wrap items-center gap-3">
        <div className="min-w-0 flex-1 basis-56">
          <p className="wrap-anywhere line-clamp-2 font-medium">{title}</p>
          <p className="wrap-anywhere mt-1 flex flex-wrap items-center gap-x-2 text-muted text-xs">
            <ReviewStatus review={review} />
            {[describeSubject(review), author, openFindings && count(openFindings, 'open finding')]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <div className="flex gap-2">
          <ButtonLink href={paths.space(workspaceId, spaceId)} aria-label={`Read the review of ${title}`}>
            Read
          </ButtonLink>
          {awaitedCheck ? (
            <Button
              variant="primary"
              icon={Play}
              busy={confirm.isPending}
              onClick={() => confirm.mutate({ spaceId, headSha: awaitedCheck.headSha })}
            >
              Run the check
            </Button>
          ) : (
            <Button
              variant="primary"
              icon={Send}
              hint="Posts the verdict and the confirmed findings on the pull request."
              busy={publish.isPending}
              onClick={() => publish.mutate({ spaceId, verdictId: verdictId ?? undefined })}
            >
              Publish
            </Button>
          )}
        </div>
      </div>
      {awaitedCheck && (
        <div>
          <pre className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken px-3 py-2 text-xs">
            {awaitedCheck.command}
          </pre>
          <p className="mt-2 text-muted text-xs">
            This runs the code of commit <code>{awaitedCheck.headSha.slice(0, 7)}</code>, which comes from a fork or
            would have no sandbox. Read the change first.
          </p>
        </div>
      )}
    </div>
  );
}
