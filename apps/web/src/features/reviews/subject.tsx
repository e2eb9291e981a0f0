import { ArrowRight, ArrowUpRight, GitMerge, GitPullRequestClosed, GitPullRequestDraft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '~/shared/ui/status.tsx';
import { type Review, shortSha } from './review.ts';

/** What is under review. */
export function Subject({ review }: { review: Review }): ReactNode {
  const { repoName, number, pull, state, headRef, baseRef, headSha } = review;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-sm">
      {pull ? (
        <OutsideLink href={pull.url}>Pull request #{number}</OutsideLink>
      ) : (
        <span className="font-medium text-ink">{repoName}</span>
      )}
      {state === 'merged' && <Badge icon={GitMerge}>Merged</Badge>}
      {state === 'closed' && <Badge icon={GitPullRequestClosed}>Closed</Badge>}
      {state === 'open' && pull?.isDraft && <Badge icon={GitPullRequestDraft}>Draft</Badge>}
      {pull && (
        <span>
          by {pull.author}
          {pull.isFork && ', from a fork'}
        </span>
      )}
      <span className="flex min-w-0 items-center gap-1.5 font-mono text-xs">
        <span className="truncate">{headRef}</span>
        <ArrowRight role="img" aria-label="into" className="size-3 shrink-0" />
        <span className="truncate">{baseRef}</span>
      </span>
      <span className="@lg:ml-auto font-mono text-xs" title="The commit under review">
        {shortSha(headSha)}
      </span>
    </div>
  );
}

export function OutsideLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className="inline-flex min-h-6 items-center gap-0.5 rounded font-medium text-ink hover:underline"
    >
      {children}
      <ArrowUpRight aria-hidden className="size-3.5 shrink-0 text-muted" />
    </a>
  );
}
