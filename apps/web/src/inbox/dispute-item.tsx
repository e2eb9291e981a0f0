import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { AuthoredText } from '~/markdown/authored-text.tsx';
import { DisputeAnswers, Reasons } from '~/review/finding-actions.tsx';
import { Opinions } from '~/review/opinions.tsx';
import { describeAnchor } from '~/review/review.ts';
import { WithCode } from '~/review/with-code.tsx';
import { PriorityBadge } from '~/ui/outcome.tsx';
import { Origin } from './items.tsx';
import type { DisputedFinding } from './use-inbox.ts';

export function DisputeItem({ finding }: { finding: DisputedFinding }): ReactNode {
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
