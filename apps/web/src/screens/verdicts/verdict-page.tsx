'use client';

import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, GitMerge, History } from 'lucide-react';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { OutcomeBadge } from '~/features/reviews/badges.tsx';
import { describeSubject } from '~/features/reviews/summary.tsx';
import { Axes } from '~/features/reviews/verdicts/axes.tsx';
import { Findings } from '~/features/reviews/verdicts/findings.tsx';
import { roundCost } from '~/features/reviews/verdicts/lists.tsx';
import { Ruling } from '~/features/reviews/verdicts/ruling.tsx';
import type { Verdict } from '~/features/reviews/verdicts/verdict.ts';
import { WithCode } from '~/features/reviews/with-code.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Page } from '~/shared/layout/page.tsx';
import { Rows, Section } from '~/shared/layout/section.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Link } from '~/shared/ui/link.tsx';
import { linkList, linkRow } from '~/shared/ui/link-list.ts';
import { Loaded } from '~/shared/ui/states.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import { dayAndTime } from '~/shared/ui/time.tsx';

export function VerdictPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const { verdictId } = useParams<{ verdictId: string }>();
  const query = useQuery(useTRPC().verdict.get.queryOptions({ verdictId }));
  const back = (
    <ButtonLink href={paths.verdicts(workspaceId)} variant="ghost" size="sm" icon={ArrowLeft}>
      All verdicts
    </ButtonLink>
  );
  return (
    <Page title={query.data ? `Verdict on ${describeSubject(query.data)}` : 'Verdict'} action={back}>
      <Loaded query={query}>
        {(verdict) => (
          <div className="grid grid-cols-1 gap-10">
            <Decision verdict={verdict} />
            {verdict.judgement.reasons.length > 0 && <Remedies verdict={verdict} />}
            <Findings verdict={verdict} />
            <Axes verdict={verdict} />
            {verdict.history.length > 1 && <OtherVerdicts verdict={verdict} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Decision({ verdict }: { verdict: Verdict }): ReactNode {
  const { workspaceId } = useWorkspace();
  const { title, spaceId, round, headSha, mergeBase, warnings, createdAt, isLatest, mergedWithoutShip, history } =
    verdict;
  const latest = history[0] && (
    <ButtonLink href={paths.verdict(workspaceId, history[0].id)} size="sm">
      See the latest
    </ButtonLink>
  );
  return (
    <Section
      title={title}
      description={
        <>
          {describeSubject(verdict)} · round {round} · <code>{headSha.slice(0, 7)}</code>, from the merge base{' '}
          <code>{mergeBase.slice(0, 7)}</code> · {dayAndTime(createdAt)} · {roundCost(verdict)}
        </>
      }
      action={<ButtonLink href={paths.space(workspaceId, spaceId)}>Open the review</ButtonLink>}
    >
      <Ruling key={verdict.id} verdict={verdict} />
      {warnings.map((warning) => (
        <Callout key={warning} tone="warn">
          <WithCode text={warning} />
        </Callout>
      ))}
      {!isLatest && (
        <Callout icon={History} action={latest}>
          This review has a later verdict.
        </Callout>
      )}
      {mergedWithoutShip && (
        <Callout tone="bad" icon={GitMerge}>
          This pull request was merged without a current Ship.
        </Callout>
      )}
    </Section>
  );
}

function Remedies({ verdict }: { verdict: Verdict }): ReactNode {
  return (
    <Section title="What would have to change" description="It ships only once all of these are out of the way.">
      <Rows>
        {verdict.judgement.reasons.map(({ about, forces, text, remedy }) => (
          <li
            key={JSON.stringify(about)}
            className="grid grid-cols-[4.5rem_1fr] justify-items-start px-4 py-2.5 text-sm"
          >
            <OutcomeBadge outcome={forces} />
            <span className="wrap-anywhere">
              <WithCode text={remedy} />
              <span className="block text-muted text-xs">
                <WithCode text={text} />
              </span>
            </span>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

function OtherVerdicts({ verdict }: { verdict: Verdict }): ReactNode {
  const { workspaceId } = useWorkspace();
  return (
    <Section title="Verdicts of this review" description="Newest first. None is ever changed.">
      <ul className={linkList}>
        {verdict.history.map(({ id, outcome, headSha, createdAt }) => (
          <li key={id}>
            <Link
              href={paths.verdict(workspaceId, id)}
              aria-current={id === verdict.id ? 'page' : undefined}
              className={cn(linkRow, 'gap-2')}
            >
              <span className="flex w-16">
                <OutcomeBadge outcome={outcome} />
              </span>
              <code className="text-xs">{headSha.slice(0, 7)}</code>
              <span className="flex flex-1">{id === verdict.id && <Badge>This one</Badge>}</span>
              <time dateTime={createdAt} className="text-muted text-xs">
                {dayAndTime(createdAt)}
              </time>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
