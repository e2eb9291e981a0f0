import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { DecisionBadge } from '../decision-badge.tsx';
import type { Inspection } from './inspection.ts';
import { Row, Rows } from './row.tsx';

type Tool = Inspection['tools'][number];

export function Tools({ tools }: { tools: Tool[] }): ReactNode {
  const on = tools.filter((tool) => tool.on);
  const off = tools.filter((tool) => !tool.on);
  return (
    <>
      <TabSection title="Tools that are on" note={`${on.length} of ${tools.length}`}>
        <ToolRows tools={on} />
      </TabSection>
      <TabSection title="Tools that are off" note="Not offered, and never run if called">
        <ToolRows tools={off} />
      </TabSection>
    </>
  );
}

function ToolRows({ tools }: { tools: Tool[] }): ReactNode {
  return (
    <Rows>
      {tools.map((tool) => (
        <Row
          key={tool.name}
          name={
            <code title={tool.description} className={tool.on ? 'text-xs' : 'text-muted text-xs'}>
              {tool.name}
            </code>
          }
          reason={explain(tool)}
        >
          {tool.guard ? <DecisionBadge decision={tool.guard.decision} /> : <Badge icon={Minus}>Off</Badge>}
        </Row>
      ))}
    </Rows>
  );
}

function explain({ reason, guard, tier }: Tool): string {
  if (guard && guard.decision !== 'allow') return `${reason}. ${guard.reason}`;
  return guard && tier === 'exec' ? `${reason}. Each command is judged by its effects.` : `${reason}.`;
}
