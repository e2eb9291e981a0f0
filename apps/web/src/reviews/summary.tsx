import { CirclePause, GitBranch, GitMerge, GitPullRequest, GitPullRequestClosed, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outputs } from '~/client/trpc.ts';
import { LookBadge } from '~/runs/look.tsx';
import { OutcomeBadge } from '~/ui/outcome.tsx';
import { Badge } from '~/ui/status.tsx';

export type ReviewSummary = Outputs['review']['list']['items'][number];

const marks = {
  open: { icon: GitPullRequest, label: 'Pull request' },
  merged: { icon: GitMerge, label: 'Merged pull request' },
  closed: { icon: GitPullRequestClosed, label: 'Closed pull request' },
  branch: { icon: GitBranch, label: 'Branch' },
};

export function SubjectMark({ number, state }: Pick<ReviewSummary, 'number' | 'state'>): ReactNode {
  const { icon: Icon, label } = marks[number ? state : 'branch'];
  return <Icon role="img" aria-label={label} className="size-4 shrink-0 text-muted" />;
}

/** "checkout #12", or for a branch just "checkout". */
export function placeOf({ repoName, number }: Pick<ReviewSummary, 'repoName' | 'number'>): string {
  return number ? `${repoName} #${number}` : repoName;
}

export function ReviewStanding({
  review: { running, heldBack, outcome, stale },
}: {
  review: ReviewSummary;
}): ReactNode {
  if (running) return <LookBadge look={{ label: 'Reviewing', tone: 'neutral', icon: LoaderCircle }} />;
  if (heldBack)
    return (
      <Badge tone="warn" icon={CirclePause}>
        Waits to be started
      </Badge>
    );
  return outcome ? <OutcomeBadge outcome={outcome} stale={stale} /> : <Badge>No verdict</Badge>;
}
