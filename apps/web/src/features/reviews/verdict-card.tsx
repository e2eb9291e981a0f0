import { outcomeLabels } from '@detent/verdicts';
import { CornerDownRight, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { toneColours } from '~/shared/ui/appearance.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Callout } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { count } from '~/shared/wording/count.ts';
import { describeSpent } from '~/shared/wording/usage.ts';
import { axisId, ConversationLink } from './axes.tsx';
import { outcomeAppearances } from './badges.tsx';
import { Progress } from './progress.tsx';
import { currentRound, type Review, type ReviewProps, shortSha } from './review.ts';
import { VerdictActions } from './verdict-actions.tsx';
import { WithCode } from './with-code.tsx';

type Verdict = NonNullable<Review['verdict']>;

interface OpenFindingProps {
  readonly onOpenFinding: (findingId: string) => void;
}

const fewReasons = 4;

const whatNext: Record<NonNullable<Review['heldBack']>, string> = {
  outsider:
    'Look at the change first: once a member starts the review, its pushes are reviewed too, up to a daily cap.',
  dailyCap:
    'A member can start the review now, or it starts when the cap allows. An admin can raise that in the repository’s settings.',
  noOwner: 'A member can start the review.',
};

export function VerdictCard({ space, review, onOpenFinding }: ReviewProps & OpenFindingProps): ReactNode {
  const { verdict, running, problem, heldBack, githubProblem } = review;
  const round = currentRound(review);
  const peer = round?.steps.find(({ body }) => body === 'peer')?.conversationId;
  return (
    <section aria-label="Verdict" className="grid scroll-mt-24! grid-cols-1 gap-2">
      {heldBack && (
        <Callout tone="warn">
          This commit has not been reviewed. {problem} {whatNext[heldBack]}
          {review.shownSha !== review.headSha &&
            ` The files here are those of an earlier commit, ${shortSha(review.shownSha)}.`}
        </Callout>
      )}
      {problem && !heldBack && <Callout tone="bad">The review did not start. {problem}</Callout>}
      {githubProblem && <OutOfStep problem={githubProblem} />}
      <div className="divide-y overflow-clip rounded-lg border">
        {running && <Progress space={space} review={review} />}
        {verdict && <Outcome review={review} verdict={verdict} onOpenFinding={onOpenFinding} />}
        {!verdict && !running && <p className="p-3 text-muted text-sm">There is no verdict yet.</p>}
        {round?.summary && (
          <div className="px-3 pt-1.5 pb-3">
            <div className="flex min-h-7 items-center justify-between font-medium text-muted text-xs">
              Summary
              {peer && <ConversationLink conversationId={peer} name="Peer check" />}
            </div>
            <Markdown text={round.summary} />
          </div>
        )}
        <div className="flex flex-wrap items-center gap-x-1 gap-y-1.5 @lg:gap-x-1.5 bg-sunken @max-lg:*:grow py-2 pr-2 pl-3">
          <p className="mr-auto @max-lg:basis-full text-muted text-xs tabular-nums">
            {round && `Round ${round.number}`}
            {round && round.spent.requests > 0 && ` · ${describeSpent(round.spent)}`}
          </p>
          <VerdictActions space={space} review={review} />
        </div>
      </div>
    </section>
  );
}

function OutOfStep({ problem }: { problem: string }): ReactNode {
  const { workspaceId } = useWorkspace();
  const settings = !useWhyNot('manageSettings') && (
    <ButtonLink href={paths.settings(workspaceId, 'github')} size="sm">
      Open settings
    </ButtonLink>
  );
  return (
    <Callout tone="warn" action={settings}>
      This review and its pull request may be out of step. {problem}
    </Callout>
  );
}

function Outcome({
  review,
  verdict,
  onOpenFinding,
}: OpenFindingProps & { review: Review; verdict: Verdict }): ReactNode {
  const { outcome, stale, rule, reasons, warnings, headSha, createdAt } = verdict;
  const [showsAll, setShowsAll] = useState(false);
  const listed = showsAll ? reasons : reasons.slice(0, fewReasons);
  const Icon = stale ? History : outcomeAppearances[outcome].icon;
  return (
    <div className={cn('grid grid-cols-1 gap-1.5 p-3', stale && 'text-muted')}>
      <div role="status" className="flex flex-wrap items-center gap-x-3 gap-y-0.5">
        <h3
          className={cn(
            'flex items-center gap-1.5 font-semibold text-lg',
            !stale && toneColours[outcomeAppearances[outcome].tone],
          )}
        >
          <Icon aria-hidden className="size-5" />
          {outcomeLabels[outcome]}
          {stale && ' (stale)'}
        </h3>
        <p className="@max-lg:order-last flex-1 @max-lg:basis-full text-muted text-sm">
          {stale ? `This was the verdict on ${shortSha(headSha)}. ${whyStale(review, verdict)}` : rule}
          {!stale && review.awaitsChecks && ' It is given again when the checks end.'}
        </p>
        <Time at={createdAt} />
      </div>
      {reasons.length > 0 && (
        <ul aria-label="Reasons">
          {listed.map(({ about, text, remedy }) => (
            <li key={Object.values(about).join()}>
              <Button
                variant="ghost"
                icon={CornerDownRight}
                hint={remedy}
                className={cn(
                  'wrap-anywhere h-auto w-full items-start justify-start whitespace-normal px-1 py-0.5 text-left font-normal [&>svg]:mt-0.75 [&>svg]:text-muted',
                  !stale && 'text-ink',
                )}
                onClick={() =>
                  'axis' in about
                    ? document.getElementById(axisId(about.axis))?.focus()
                    : onOpenFinding(about.findingId)
                }
              >
                <span>
                  <WithCode text={text} />
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      {listed.length < reasons.length && (
        <Button variant="ghost" size="sm" className="justify-self-start px-1" onClick={() => setShowsAll(true)}>
          Show {count(reasons.length - listed.length, 'more reason')}
        </Button>
      )}
      {!stale &&
        warnings.map((warning) => (
          <Callout key={warning} tone="warn">
            <WithCode text={warning} />
          </Callout>
        ))}
    </div>
  );
}

function whyStale({ running, headSha, mergeBase }: Review, verdict: Verdict): string {
  if (headSha !== verdict.headSha) return 'The change has moved on since.';
  const next = running ? 'A new round will replace it.' : 'Run again to review the change as it is now.';
  return mergeBase === verdict.mergeBase ? next : `Its base has changed since, and so has the diff. ${next}`;
}
