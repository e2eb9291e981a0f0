import type { ReactNode } from 'react';
import type { InboxItem } from '~/features/inbox/use-inbox.ts';
import { PriorityBadge } from '~/features/reviews/badges.tsx';
import { DisputeAnswers, Reasons } from '~/features/reviews/findings/finding-actions.tsx';
import { Opinions } from '~/features/reviews/findings/opinions.tsx';
import { describeAnchor } from '~/features/reviews/review.ts';
import { WithCode } from '~/features/reviews/with-code.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { AuthoredText } from '~/shared/markdown/authored-text.tsx';
import { Origin } from './items.tsx';

export function DisputeItem({ finding }: { finding: InboxItem<'disputes'> }): ReactNode {
  const { spaceId, spaceName, priority, title, body, authors, anchor, opinions } = finding;
  const { workspaceId } = useWorkspace();
  return (
    <>
      <Origin href={paths.space(workspaceId, spaceId)} name={spaceName}>
        {anchor && describeAnchor(anchor)}
      </Origin>
      <div className="grid grid-cols-1 gap-3 rounded-xl border border-line-strong bg-surface p-3 shadow-card">
        <div className="flex items-start gap-2">
          <PriorityBadge priority={priority} />
          <h3 className="wrap-anywhere min-w-0 font-medium text-sm">
            <WithCode text={title} />
          </h3>
        </div>
        {body && <AuthoredText text={body} authorId={authors[0]?.id} />}
        <div className="grid grid-cols-1 gap-2 border-l-2 pl-2.5">
          <Opinions opinions={opinions} />
        </div>
        <Reasons>
          <DisputeAnswers finding={finding} />
        </Reasons>
      </div>
    </>
  );
}
