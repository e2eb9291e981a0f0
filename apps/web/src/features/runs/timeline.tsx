import { type ReactNode, useEffect, useState } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { stepAppearance, stepAppearances } from '~/shared/runs/step-appearance.tsx';
import type { Run, RunStep } from '~/shared/runs/use-run.ts';
import { StatusIcon, toneColours } from '~/shared/ui/appearance.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { InPlaceLink } from '~/shared/ui/in-place-link.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { count } from '~/shared/wording/count.ts';
import { describeDuration } from '~/shared/wording/duration.ts';
import { lengthOf, type Period, type TimeScale, timeScale } from './time-scale.ts';

const columns = 'grid grid-cols-[minmax(8rem,min(36%,20rem))_1fr_4rem] items-center gap-x-3 px-4 md:px-5';
const percent = (share: number): string => `${share * 100}%`;

/** Each step's attempts as bars over time, so that parallel work shows. */
export function Timeline({ run, chosen }: { run: Run; chosen?: RunStep }): ReactNode {
  const now = useNow(!run.endedAt);
  const scale = timeScale(run.steps.flatMap((step) => attemptsOf(step, now)));
  return (
    <section aria-label="Timeline" className="pb-6">
      <div aria-hidden className={cn(columns, 'sticky top-0 z-10 h-8 border-b bg-surface text-muted text-xs')}>
        <span>Step</span>
        <span className="relative h-4">
          {scale.ticks.map((tick) => (
            <span
              key={tick}
              className="absolute -translate-x-1/2 whitespace-nowrap tabular-nums @max-lg:even:hidden"
              style={{ left: percent(tick / scale.length) }}
            >
              {tick / scale.length < 0.95 && describeDuration(tick)}
            </span>
          ))}
        </span>
        <span className="text-right">Took</span>
      </div>
      <ol ref={useListKeys()} className="border-b">
        {run.steps.map((step) => (
          <li key={step.id}>
            <InPlaceLink
              data-row
              href={paths.run(run.workspaceId, run.id, step.key)}
              aria-current={step === chosen}
              className={cn(
                columns,
                'h-9 scroll-mt-8 text-sm -outline-offset-2 hover:bg-hover aria-[current=true]:bg-hover',
              )}
            >
              <Row step={step} scale={scale} now={now} />
            </InPlaceLink>
          </li>
        ))}
      </ol>
      {scale.breaks.length > 0 && (
        <p className="px-4 pt-3 text-muted text-xs md:px-5">
          {scale.breaks.length > 1 ? 'The dashed lines stand' : 'The dashed line stands'} for{' '}
          {describeDuration(lengthOf(scale.breaks))} in which nothing ran.
        </p>
      )}
    </section>
  );
}

function Row({ step, scale, now }: { step: RunStep; scale: TimeScale; now: number }): ReactNode {
  const appearance = stepAppearance(step);
  const attempts = attemptsOf(step, now);
  return (
    <>
      <span className="flex min-w-0 items-center gap-2">
        <StatusIcon appearance={appearance} />
        <span title={step.title} className="truncate">
          {step.title}
        </span>
        {attempts.length > 1 && (
          <span className="@max-xl:sr-only shrink-0 text-muted text-xs">{count(attempts.length, 'attempt')}</span>
        )}
      </span>
      <span aria-hidden className="relative h-full">
        {scale.ticks.map((tick) => (
          <span key={tick} className="absolute inset-y-0 border-l" style={{ left: percent(tick / scale.length) }} />
        ))}
        {scale.breaks.map(({ to }) => (
          <span
            key={to}
            className="absolute inset-y-0 border-muted border-l border-dashed"
            style={{ left: percent(scale.place(to)) }}
          />
        ))}
        {attempts.map(({ id, status, from, to }, at) => {
          const { label, tone } = status === 'running' ? appearance : stepAppearances[status];
          return (
            <span
              key={id}
              title={`Attempt ${at + 1}: ${label}, ${describeDuration(to - from)}`}
              className={cn(
                'absolute inset-y-2.5 min-w-1 rounded bg-current/75 ring-1 ring-surface',
                toneColours[tone],
              )}
              style={{ left: percent(scale.place(from)), width: percent((to - from) / scale.length) }}
            />
          );
        })}
      </span>
      <span
        aria-hidden={attempts.length === 0}
        className="whitespace-nowrap text-right text-muted text-xs tabular-nums"
      >
        {attempts.length > 0 ? describeDuration(lengthOf(attempts)) : appearance.label}
      </span>
    </>
  );
}

function attemptsOf({ attempts }: RunStep, now: number): (RunStep['attempts'][number] & Period)[] {
  return attempts.map((attempt) => {
    const from = Date.parse(attempt.createdAt);
    // The browser's clock may be behind the server's.
    return { ...attempt, from, to: Math.max(from, attempt.endedAt ? Date.parse(attempt.endedAt) : now) };
  });
}

function useNow(ticking: boolean): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = ticking ? setInterval(() => setNow(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return now;
}
