import type { CheckedStep } from '@detent/plans';
import { BookOpen, CircleAlert, History, Network } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Reference } from '~/features/pipelines/reference.tsx';
import { RunList } from '~/features/runs/run-list.tsx';
import { Graph, type GraphNode } from '~/shared/graph/graph.tsx';
import { bodyAppearances } from '~/shared/runs/body-appearance.ts';
import { buttonClass } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { ModeBadge } from '~/shared/ui/mode.tsx';
import { Empty } from '~/shared/ui/states.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';

interface EditorSidebarProps {
  readonly pipelineId?: string;
  /** Undefined while the text is no graph of steps. */
  readonly steps?: CheckedStep[];
  onSelect(key: string): void;
}

const tabs = [
  { label: 'Graph', icon: Network },
  { label: 'Reference', icon: BookOpen },
  { label: 'Runs', icon: History },
];
const pane = 'relative min-h-0 flex-1 overflow-y-auto -outline-offset-2';

/** What helps while writing a pipeline: its drawing, what can be written, and how it has run. */
export function EditorSidebar({ pipelineId, steps, onSelect }: EditorSidebarProps): ReactNode {
  // The last good drawing stays, so that it does not flicker with every key.
  const [drawn, setDrawn] = useState(steps);
  if (steps && steps !== drawn) setDrawn(steps);
  const noRuns = (
    <Empty icon={History} title="No runs yet">
      Save this pipeline and run it. Each run is listed here.
    </Empty>
  );
  return (
    <Tabs.Root defaultValue="Graph" className="flex min-h-0 min-w-0 flex-col max-lg:h-128 max-lg:border-t lg:border-l">
      <Tabs.List aria-label="Beside the text" className="flex h-11 shrink-0 items-center gap-0.5 border-b px-3">
        {tabs.map(({ label, icon: Icon }) => (
          <Tabs.Trigger
            key={label}
            value={label}
            className={cn(
              buttonClass({ variant: 'ghost', size: 'sm' }),
              'aria-selected:bg-selected aria-selected:text-ink',
            )}
          >
            <Icon aria-hidden className="size-3.5" />
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="Graph" className={pane}>
        {drawn ? (
          <Graph label="Drawing of the steps" nodes={drawn.map(asNode)} onSelect={(key) => key && onSelect(key)} />
        ) : (
          <Empty icon={Network} title="Nothing to draw yet">
            Mend the problems under the text, and its steps are drawn here.
          </Empty>
        )}
      </Tabs.Content>
      <Tabs.Content value="Reference" className={cn(pane, 'p-5')}>
        <Reference />
      </Tabs.Content>
      <Tabs.Content value="Runs" className={cn(pane, 'p-5')}>
        {pipelineId ? <RunList pipelineId={pipelineId} empty={noRuns} /> : noRuns}
      </Tabs.Content>
    </Tabs.Root>
  );
}

function asNode(step: CheckedStep): GraphNode {
  const { key, title = key, dependsOn, body } = step.node;
  const tone = step.problems.length > 0 ? 'bad' : undefined;
  return { key, title, dependsOn, tone, mark: bodyAppearances[body].icon, detail: <Facts {...step} /> };
}

function Facts({ node: { body, retries, continueOnFail }, placement, problems }: CheckedStep): ReactNode {
  if (problems.length > 0) {
    return (
      <Badge tone="bad" icon={CircleAlert}>
        {count(problems.length, 'problem')}
      </Badge>
    );
  }
  const facts = [
    placement.kind === 'branch' && (body === 'merge' ? 'Into the run’s branch' : 'Read-only, on the run’s branch'),
    placement.kind !== 'branch' && body === 'command' && 'Command',
    placement.kind === 'open' && 'New space',
    retries > 0 && `Up to ${retries + 1} attempts`,
    continueOnFail && 'May fail',
  ];
  const text = facts.filter(Boolean).join(' · ');
  return (
    <span className="flex min-w-0 items-center gap-2">
      {placement.kind !== 'branch' && (
        <ModeBadge mode={placement.kind === 'open' ? placement.mode : placement.space.mode} />
      )}
      <span title={text} className="truncate">
        {text}
      </span>
    </span>
  );
}
