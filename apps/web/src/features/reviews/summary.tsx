import { CirclePause, GitBranch, GitMerge, GitPullRequest, GitPullRequestClosed, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { StatusBadge } from '~/shared/ui/appearance.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { OutcomeBadge } from './badges.tsx';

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
export function describeSubject({ repoName, number }: Pick<ReviewSummary, 'repoName' | 'number'>): string {
  return number ? `${repoName} #${number}` : repoName;
}

export function ReviewStatus({ review: { running, heldBack, outcome, stale } }: { review: ReviewSummary }): ReactNode {
  if (running) return <StatusBadge appearance={{ label: 'Reviewing', tone: 'neutral', icon: LoaderCircle }} />;
  if (heldBack)
    return (
      <Badge tone="warn" icon={CirclePause}>
        Waits to be started
      </Badge>
    );
  return outcome ? <OutcomeBadge outcome={outcome} stale={stale} /> : <Badge>No verdict</Badge>;
}
