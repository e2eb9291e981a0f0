import { effectLabels } from '@detent/modes';
import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { Badge } from '~/shared/ui/status.tsx';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { DecisionBadge } from './decision-badge.tsx';
import { FactList } from './fact-list.tsx';
import { policyFacts } from './policy-facts.ts';

const headlines = {
  allow: 'It would run',
  prompt: 'It would wait for a person to confirm it',
  deny: 'It would not run',
  unavailable: 'The agent would not be offered this tool',
};

export function ProbeAnswer({ probe }: { probe: Outputs['rule']['probe'] }): ReactNode {
  const { decision, reason, hosts, policy, sandboxed } = probe;
  const acts = [...probe.acts, ...hosts.map(({ host, ...answer }) => ({ ...answer, command: host, effects: [] }))];
  return (
    <div className="wrap-anywhere divide-y rounded-lg border">
      <div className="flex items-start justify-between gap-3 px-4 py-3 text-sm">
        <div>
          <p className="font-medium">{headlines[decision]}</p>
          <p className="text-muted">{reason}</p>
        </div>
        {decision === 'unavailable' ? (
          <Badge tone="bad" icon={CircleSlash}>
            No such tool
          </Badge>
        ) : (
          <DecisionBadge decision={decision} />
        )}
      </div>
      {policy && decision !== 'deny' && <FactList facts={policyFacts(policy, sandboxed)} />}
      {(acts.length > 1 || acts[0]?.command) && (
        <ol aria-label="What it does" className="divide-y rounded-b-lg bg-sunken">
          {acts.map((act, at) => (
            <li key={at} className="flex items-center justify-between gap-3 px-4 py-2 text-xs">
              <div className="min-w-0">
                <p className="line-clamp-3">
                  {act.command ? (
                    <code>{act.command}</code>
                  ) : (
                    capitalize(act.effects.map((effect) => effectLabels[effect]).join(' and '))
                  )}
                </p>
                <p className="text-muted">{act.reason}</p>
              </div>
              <DecisionBadge decision={act.decision} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
