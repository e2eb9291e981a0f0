'use client';

import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Archive, GitPullRequest } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { NewReviewButton } from '~/features/reviews/new-review.tsx';
import { RepoFilter } from '~/features/reviews/repo-filter.tsx';
import { describeSubject, ReviewStatus, type ReviewSummary, SubjectMark } from '~/features/reviews/summary.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Page } from '~/shared/layout/page.tsx';
import { Select } from '~/shared/ui/field.tsx';
import { goInPlace } from '~/shared/ui/in-place-link.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { linkList, linkRow } from '~/shared/ui/link-list.ts';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { byCursor, Paged } from '~/shared/ui/paged.tsx';
import { Empty } from '~/shared/ui/states.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { count } from '~/shared/wording/count.ts';

export function ReviewsPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const search = useSearchParams();
  const repo = search.get('repo') || undefined;
  const archived = search.has('archived');
  const query = useInfiniteQuery(
    useTRPC().review.list.infiniteQueryOptions(
      { workspaceId, repoId: repo, archived, limit: 50 },
      { ...byCursor, placeholderData: keepPreviousData },
    ),
  );
  const listKeys = useListKeys();
  const empty = archived ? (
    <Empty icon={Archive} title="No archived reviews">
      A review is archived when its pull request is closed or merged.
    </Empty>
  ) : (
    <Empty icon={GitPullRequest} title="No open reviews" action={<NewReviewButton repoId={repo} />}>
      Paste the link of a pull request, or choose a branch. Reviewers read the change and give it a verdict.
    </Empty>
  );
  return (
    <Page title="Reviews" action={<NewReviewButton repoId={repo} />}>
      <div className="mb-4 flex flex-wrap gap-2">
        <RepoFilter value={repo} onChange={(id) => goInPlace(paths.reviews(workspaceId, { repo: id, archived }))} />
        <Select
          aria-label="Which reviews"
          className="h-8 w-32"
          value={archived ? 'archived' : ''}
          onChange={({ target }) => goInPlace(paths.reviews(workspaceId, { repo, archived: Boolean(target.value) }))}
        >
          <option value="">Open</option>
          <option value="archived">Archived</option>
        </Select>
      </div>
      <Paged query={query} empty={empty}>
        {(reviews) => (
          <ul ref={listKeys} aria-label="Reviews" className={linkList}>
            {reviews.map((review) => (
              <ReviewRow key={review.id} review={review} />
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}

function ReviewRow({ review }: { review: ReviewSummary }): ReactNode {
  const { workspaceId } = useWorkspace();
  const { spaceId, title, author, baseRef, createdAt, openFindings } = review;
  return (
    <li>
      <Link data-row href={paths.space(workspaceId, spaceId)} className={linkRow}>
        <SubjectMark {...review} />
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium text-sm">{title}</span>
          <span className="flex gap-1.5 text-muted text-xs">
            <span className="truncate">
              {describeSubject(review)} · {author ?? `against ${baseRef}`}
            </span>
            ·<Time at={createdAt} />
          </span>
        </span>
        <span className="flex shrink-0 items-end gap-x-3 gap-y-0.5 max-sm:flex-col-reverse sm:items-center">
          {openFindings > 0 && <span className="text-muted text-xs">{count(openFindings, 'open finding')}</span>}
          <span className="flex justify-end sm:w-24">
            <ReviewStatus review={review} />
          </span>
        </span>
      </Link>
    </li>
  );
}
