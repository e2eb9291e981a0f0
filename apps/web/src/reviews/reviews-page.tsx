'use client';

import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Archive, GitPullRequest } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { linkList, linkRow } from '~/runs/run-list.tsx';
import { goInPlace } from '~/shell/in-place.tsx';
import { useListKeys } from '~/shell/list-keys.ts';
import { Page } from '~/shell/page.tsx';
import { count } from '~/ui/count.ts';
import { Select } from '~/ui/field.tsx';
import { Link } from '~/ui/link.tsx';
import { byCursor, Paged } from '~/ui/paged.tsx';
import { Empty } from '~/ui/states.tsx';
import { Time } from '~/ui/time.tsx';
import { NewReviewButton } from './new-review.tsx';
import { RepoFilter } from './repo-filter.tsx';
import { placeOf, ReviewStanding, type ReviewSummary, SubjectMark } from './summary.tsx';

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
              {placeOf(review)} · {author ?? `against ${baseRef}`}
            </span>
            ·<Time at={createdAt} />
          </span>
        </span>
        <span className="flex shrink-0 items-end gap-x-3 gap-y-0.5 max-sm:flex-col-reverse sm:items-center">
          {openFindings > 0 && <span className="text-muted text-xs">{count(openFindings, 'open finding')}</span>}
          <span className="flex justify-end sm:w-24">
            <ReviewStanding review={review} />
          </span>
        </span>
      </Link>
    </li>
  );
}
