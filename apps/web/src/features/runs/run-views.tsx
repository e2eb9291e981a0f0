import { useQuery } from '@tanstack/react-query';
import { ChartNoAxesGantt, FileDiff, Network } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { SpaceChanges } from '~/shared/diff/space-changes.tsx';
import { Graph, type GraphNode } from '~/shared/graph/graph.tsx';
import { SidePanel } from '~/shared/layout/side-panel.tsx';
import { Split } from '~/shared/layout/split.tsx';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { bodyAppearances } from '~/shared/runs/body-appearance.ts';
import { StepSummary, stepAppearance } from '~/shared/runs/step-appearance.tsx';
import type { Run, RunStep } from '~/shared/runs/use-run.ts';
import { buttonClass } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { goInPlace, InPlaceLink } from '~/shared/ui/in-place-link.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';
import { StepPanel } from './step-panel.tsx';
import { Timeline } from './timeline.tsx';

const views = [
  { view: undefined, label: 'Timeline', icon: ChartNoAxesGantt },
  { view: 'graph', label: 'Graph', icon: Network },
  { view: 'changes', label: 'Changes', icon: FileDiff },
] as const;

/** A run's steps and its merged work, with the chosen step beside them. */
export function RunViews({ run }: { run: Run }): ReactNode {
  const search = useSearchParams();
  const offered = views.filter(({ view }) => view !== 'changes' || run.branch);
  const view = offered.find((each) => each.view === search.get('view'))?.view;
  const step = run.steps.find(({ key }) => key === search.get('step'));
  const synthesis = run.steps.find(({ body, status }) => body === 'synthesis' && status === 'completed');
  const choose = (key?: string): void => goInPlace(paths.run(run.workspaceId, run.id, key, view));
  const side = step && (
    <SidePanel key={step.id} title={step.title} onClose={() => choose()}>
      <StepPanel run={run} step={step} />
    </SidePanel>
  );
  return (
    <Split side={side}>
      <nav aria-label="Views of the run" className="flex h-11 shrink-0 items-center gap-0.5 border-b px-2 md:px-3">
        {offered.map(({ view: to, label, icon: Icon }) => (
          <InPlaceLink
            key={label}
            href={paths.run(run.workspaceId, run.id, to === 'changes' ? undefined : step?.key, to)}
            aria-current={to === view}
            className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), to === view && 'bg-selected text-ink')}
          >
            <Icon aria-hidden className="size-3.5" />
            {label}
          </InPlaceLink>
        ))}
      </nav>
      <div key={view} className="@container relative min-h-0 flex-1 overflow-y-auto">
        {!view && <Timeline run={run} chosen={step} />}
        {!view && synthesis && <Result step={synthesis} />}
        {view === 'graph' && (
          <Graph label="Steps" nodes={run.steps.map(asNode)} selected={step?.key} onSelect={choose} />
        )}
        {view === 'changes' && <MergedChanges run={run} />}
      </div>
    </Split>
  );
}

function asNode(step: RunStep): GraphNode {
  const { key, title, dependsOn, body } = step;
  const detail = <StepSummary step={step} />;
  return { key, title, dependsOn, detail, tone: stepAppearance(step).tone, mark: bodyAppearances[body].icon };
}

function Result({ step }: { step: RunStep }): ReactNode {
  const query = useQuery(useTRPC().run.attempts.queryOptions({ stepId: step.id }));
  return (
    <section aria-label="Result" className="grid max-w-3xl grid-cols-1 gap-2 px-4 pb-8 md:px-5">
      <h2 className="font-semibold text-sm">Result</h2>
      <Loaded query={query}>{(attempts) => <Markdown text={attempts.at(-1)?.summary ?? ''} />}</Loaded>
    </section>
  );
}

function MergedChanges({ run }: { run: Run }): ReactNode {
  const empty = (
    <Empty icon={FileDiff} title="Nothing is merged">
      Work shows here once it is on the run’s branch. Choose a step to see what has changed in its own space.
    </Empty>
  );
  return (
    <section aria-label="Changes" className="p-4 md:px-5">
      <h2 className="sr-only">Merged changes</h2>
      <SpaceChanges spaceId={run.spaceId} name={run.name} empty={empty} />
    </section>
  );
}
