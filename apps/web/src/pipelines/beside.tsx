import type { PipelineNode } from '@detent/plans';
import { BookOpen, History, Network } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Graph, type GraphNode } from '~/graph/graph.tsx';
import { bodyLooks } from '~/runs/bodies.ts';
import { RunList } from '~/runs/run-list.tsx';
import { buttonClass } from '~/ui/button.tsx';
import { cn } from '~/ui/cn.ts';
import { count } from '~/ui/count.ts';
import { Empty } from '~/ui/states.tsx';
import { Reference } from './reference.tsx';

interface BesideProps {
  readonly pipelineId?: string;
  /** Undefined while the text has a problem. */
  readonly nodes?: PipelineNode[];
  onSelect(key: string): void;
}

const tabs = [
  { label: 'Graph', icon: Network },
  { label: 'Reference', icon: BookOpen },
  { label: 'Runs', icon: History },
];
const pane = 'relative min-h-0 flex-1 overflow-y-auto -outline-offset-2';

/** What helps while writing a pipeline: its drawing, what can be written, and how it has run. */
export function Beside({ pipelineId, nodes, onSelect }: BesideProps): ReactNode {
  // The last good drawing stays, so that it does not flicker with every key.
  const [drawn, setDrawn] = useState(nodes);
  if (nodes && nodes !== drawn) setDrawn(nodes);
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

function asNode({ key, title = key, dependsOn, body, retries, continueOnFail }: PipelineNode): GraphNode {
  const { label, icon } = bodyLooks[body];
  const facts = [label, retries > 0 && `up to ${count(retries + 1, 'attempt')}`, continueOnFail && 'may fail'];
  return { key, title, dependsOn, mark: icon, detail: facts.filter(Boolean).join(' · ') };
}
