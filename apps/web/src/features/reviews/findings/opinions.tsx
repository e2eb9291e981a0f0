import { Gavel, type LucideIcon, ThumbsDown, ThumbsUp } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { AuthoredText } from '~/shared/markdown/authored-text.tsx';
import type { Finding } from '../review.ts';

/** Who confirmed or disputed a finding, and what operators answered. */
export function Opinions({ opinions }: Pick<Finding, 'opinions'>): ReactNode {
  return opinions.map(({ by, stance, reason, weight, answer }, at) => (
    <Fragment key={at}>
      <Remark
        icon={stance === 'confirms' ? ThumbsUp : ThumbsDown}
        lead={`${stance === 'confirms' ? 'Confirmed' : 'Disputed'} by ${by.name}`}
        by={by}
        text={reason}
      />
      {answer && (
        <Remark
          icon={Gavel}
          lead={`${weight === 'counts' ? 'Upheld' : 'Rejected'} by ${answer.by.name}`}
          by={answer.by}
          text={answer.reason}
        />
      )}
    </Fragment>
  ));
}

interface RemarkProps {
  readonly icon: LucideIcon;
  readonly lead: string;
  readonly by: Finding['authors'][number];
  readonly text: string | undefined;
}

export function Remark({ icon: Icon, lead, by, text }: RemarkProps): ReactNode {
  return (
    <div className="text-sm">
      <p className="mb-0.5 flex items-center gap-1.5 font-medium text-muted text-xs">
        <Icon aria-hidden className="size-3 shrink-0" />
        {lead}
      </p>
      {text && <AuthoredText text={text} authorId={by.id} />}
    </div>
  );
}
