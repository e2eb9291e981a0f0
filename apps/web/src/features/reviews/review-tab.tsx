import { skipToken, useQuery } from '@tanstack/react-query';
import { FolderSearch, ScanSearch } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import type { FileListHandle } from '~/shared/diff/file-list.tsx';
import { Patch } from '~/shared/diff/patch.tsx';
import { SideTab } from '~/shared/space/side-tab.tsx';
import type { Space } from '~/shared/space/space.ts';
import { Button, IconButton } from '~/shared/ui/button.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';
import { OutcomeBadge } from './badges.tsx';
import { Reasons } from './findings/finding-actions.tsx';
import { FixButton, FixSelectionContext } from './findings/fix-selection.tsx';
import { ReviewView } from './review-view.tsx';

const parts = ['Verdict', 'Findings', 'Files'];

function scrollTo(part: string): void {
  document.querySelector(`section[aria-label=${part}]`)?.scrollIntoView();
}

export function ReviewTab({ space }: { space: Space }): ReactNode {
  const trpc = useTRPC();
  const input = { spaceId: space.id };
  const review = useQuery(trpc.review.get.queryOptions(space.hasReview ? input : skipToken));
  const changes = useQuery(trpc.space.changes.queryOptions(space.hasReview ? input : skipToken));
  Patch.usePreload();
  const [ids, choose] = useState<readonly string[]>([]);
  const choice = useMemo(() => ({ ids, choose }), [ids]);
  const fileList = useRef<FileListHandle>(null);
  const verdict = review.data?.verdict;
  const controls = review.data && (
    <>
      {verdict && <OutcomeBadge outcome={verdict.outcome} stale={verdict.stale} />}
      <nav aria-label="Parts of the review" className="@max-xl:hidden flex">
        {parts.map((part) => (
          <Button key={part} variant="ghost" size="sm" className="px-2" onClick={() => scrollTo(part)}>
            {part}
          </Button>
        ))}
      </nav>
      {Boolean(changes.data?.files.length) && (
        <IconButton
          icon={FolderSearch}
          label="Go to a changed file"
          hint="Go to a file (t)"
          onClick={() => fileList.current?.find()}
        />
      )}
      <span className="flex-1" />
      <FixButton review={review.data} />
    </>
  );
  return (
    <FixSelectionContext value={choice}>
      <SideTab title="Review" controls={controls}>
        {space.hasReview ? (
          <Loaded query={review}>
            {(loaded) => (
              <Reasons>
                <ReviewView space={space} review={loaded} changes={changes} fileList={fileList} />
              </Reasons>
            )}
          </Loaded>
        ) : (
          <Empty icon={ScanSearch} title="This space has no review">
            Ask for one in the Changes tab. It opens in a space of its own.
          </Empty>
        )}
      </SideTab>
    </FixSelectionContext>
  );
}
