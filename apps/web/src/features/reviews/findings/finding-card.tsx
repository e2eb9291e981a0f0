import { isStanding } from '@detent/verdicts';
import { Ban, CircleCheck, History, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { AuthoredText } from '~/shared/markdown/authored-text.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { Fold } from '~/shared/ui/fold.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import { kindLabels, statusLabels } from '~/shared/wording/findings.ts';
import { PriorityBadge } from '../badges.tsx';
import { describeAnchor, type Finding } from '../review.ts';
import { WithCode } from '../with-code.tsx';
import { Excerpt } from './excerpt.tsx';
import { isContested } from './filter.ts';
import { DisputeAnswers, FindingActions } from './finding-actions.tsx';
import { FixCheckbox } from './fix-selection.tsx';
import { Opinions, Remark } from './opinions.tsx';
import { cardId } from './use-jump.ts';

const names = new Intl.ListFormat('en');

/** With `quoteFrom`, a space's id, it shows the lines that it is about. */
export function FindingCard({ finding, quoteFrom }: { finding: Finding; quoteFrom?: string }): ReactNode {
  const { title, kind, priority, confidence, authors, anchor, closing, status } = finding;
  const isFixed = status === 'fixed';
  return (
    <article
      id={cardId(finding)}
      aria-label={title}
      tabIndex={-1}
      className="@container scroll-mt-14 divide-y rounded-lg border border-line-strong bg-raised shadow-card outline-mode -outline-offset-1 focus:outline-2"
    >
      <div className="grid grid-cols-1 gap-1 px-3 py-2.5">
        <div className="flex items-start gap-2">
          <PriorityBadge priority={priority} />
          <div className="flex min-w-0 flex-1 flex-wrap gap-x-2 gap-y-1">
            <h4 className="wrap-anywhere min-w-0 flex-1 basis-52 font-semibold text-sm">
              <WithCode text={title} />
            </h4>
            <FindingBadges finding={finding} />
          </div>
          {!closing && (
            <span className="mt-0.5">
              <FixCheckbox finding={finding} />
            </span>
          )}
        </div>
        <p className="wrap-anywhere text-muted text-xs">
          {kindLabels[kind]} · {Math.round(confidence * 100)}% confident · Found by{' '}
          {names.format(authors.map(({ name }) => name))}
          {anchor && (
            <>
              {' '}
              · <span className="font-mono">{describeAnchor(anchor)}</span>
            </>
          )}
        </p>
      </div>
      {quoteFrom && anchor && !closing && !finding.outdated && <Excerpt spaceId={quoteFrom} anchor={anchor} />}
      {closing ? (
        <div className="grid grid-cols-1 gap-1 px-3 py-2.5">
          <Remark
            icon={isFixed ? CircleCheck : Ban}
            lead={`${isFixed ? 'Marked fixed' : 'Dismissed'} by ${closing.by.name}`}
            by={closing.by}
            text={closing.reason}
          />
          <Fold label="What was found">
            <Substance finding={finding} />
          </Fold>
        </div>
      ) : (
        <div className="px-3 py-2.5 has-[>:empty]:hidden">
          <Substance finding={finding} />
        </div>
      )}
      {finding.awaitsOperator && (
        <Callout tone="warn" className="rounded-none" action={<DisputeAnswers finding={finding} />}>
          The dispute waits for an operator. Until one agrees, the finding counts in full.
        </Callout>
      )}
      <FindingActions finding={finding} />
    </article>
  );
}

export function FindingBadges({ finding }: { finding: Finding }): ReactNode {
  const { status, outdated } = finding;
  const icons = { open: undefined, consensusReady: ThumbsUp, fixed: CircleCheck, dismissed: Ban };
  return (
    <>
      {outdated && isStanding(finding) && <Badge icon={History}>Outdated</Badge>}
      {isContested(finding) && (
        <Badge tone="warn" icon={ThumbsDown}>
          Disputed
        </Badge>
      )}
      {(status !== 'open' || !finding.disputed) && (
        <Badge tone={status === 'fixed' ? 'good' : 'neutral'} icon={icons[status]}>
          {statusLabels[status]}
        </Badge>
      )}
    </>
  );
}

function Substance({ finding }: { finding: Finding }): ReactNode {
  const { body, suggestion, suggestionDropped, duplicates, opinions } = finding;
  const hasClaim = body !== '' || suggestion !== null || suggestionDropped || duplicates.length > 0;
  return (
    <div className={cn('grid grid-cols-1 gap-3', hasClaim && opinions.length > 0 && '@xl:grid-cols-[3fr_2fr]')}>
      {hasClaim && (
        <div className="grid min-w-0 grid-cols-1 content-start gap-2">
          <Claim report={finding} />
          {duplicates.map((duplicate) => (
            <Duplicate key={duplicate.id} report={duplicate} />
          ))}
        </div>
      )}
      {opinions.length > 0 && (
        <div className={cn('grid min-w-0 grid-cols-1 content-start gap-2', hasClaim && '@xl:border-l @xl:pl-3')}>
          <Opinions opinions={opinions} />
        </div>
      )}
    </div>
  );
}

type Report = Finding['duplicates'][number];

function Claim({ report: { body, authors, suggestion, suggestionDropped } }: { report: Report }): ReactNode {
  return (
    <>
      {body && <AuthoredText text={body} authorId={authors[0]?.id} />}
      {suggestion !== null && <Suggestion code={suggestion} />}
      {suggestionDropped && (
        <p className="text-muted text-xs">
          Its suggested replacement was dropped, because the lines have changed since.
        </p>
      )}
    </>
  );
}

function Duplicate({ report }: { report: Report }): ReactNode {
  const { title, authors, anchor } = report;
  return (
    <div className="wrap-anywhere grid grid-cols-1 gap-1 border-l-2 pl-2.5">
      <p className="text-muted text-xs">
        Also reported by {names.format(authors.map(({ name }) => name))}
        {anchor && ' · '}
        {anchor && <span className="font-mono">{describeAnchor(anchor)}</span>}
      </p>
      <h5 className="font-medium text-sm">
        <WithCode text={title} />
      </h5>
      <Claim report={report} />
    </div>
  );
}

function Suggestion({ code }: { code: string }): ReactNode {
  if (code === '') return <p className="text-muted text-sm">It suggests deleting these lines.</p>;
  return (
    <div className="overflow-clip rounded-md border">
      <div className="flex items-center justify-between border-b bg-sunken pl-2.5 text-muted text-xs">
        Suggested replacement
        <CopyButton text={code} label="Copy the suggestion" />
      </div>
      <pre className="wrap-anywhere whitespace-pre-wrap bg-good/8 px-2.5 py-1.5 text-xs leading-5">{code}</pre>
    </div>
  );
}
