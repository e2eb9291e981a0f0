import { skipToken, useQuery } from '@tanstack/react-query';
import { ScanSearch } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { SideTab } from '~/space/side-tab.tsx';
import type { Space } from '~/space/space.ts';
import { OutcomeBadge } from '~/ui/outcome.tsx';
import { Empty, Loaded } from '~/ui/states.tsx';
import { ChoiceContext, FixButton } from './choice.tsx';
import { ReviewPage } from './review-page.tsx';

export function ReviewTab({ space }: { space: Space }): ReactNode {
  const trpc = useTRPC();
  const input = { spaceId: space.id };
  const review = useQuery(trpc.review.get.queryOptions(space.hasReview ? input : skipToken));
  const changes = useQuery(trpc.space.changes.queryOptions(space.hasReview ? input : skipToken));
  const [ids, choose] = useState<readonly string[]>([]);
  const choice = useMemo(() => ({ ids, choose }), [ids]);
  const verdict = review.data?.verdict;
  const controls = review.data && (
    <>
      {verdict && <OutcomeBadge outcome={verdict.outcome} stale={verdict.stale} />}
      <span className="flex-1" />
      <FixButton review={review.data} />
    </>
  );
  return (
    <ChoiceContext value={choice}>
      <SideTab title="Review" controls={controls}>
        {space.hasReview ? (
          <Loaded query={review}>{(loaded) => <ReviewPage space={space} review={loaded} changes={changes} />}</Loaded>
        ) : (
          <Empty icon={ScanSearch} title="This space has no review">
            Ask for one in the Changes tab. It opens in a space of its own.
          </Empty>
        )}
      </SideTab>
    </ChoiceContext>
  );
}
