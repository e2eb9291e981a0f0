import { describeSubject, profiles, type RuleSubject, type Scope } from '@detent/modes';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { useWhyNot } from '~/client/workspace.ts';
import { TabSection } from '~/space/side-tab.tsx';
import { Button } from '~/ui/button.tsx';
import { Badge } from '~/ui/status.tsx';
import { DecisionBadge } from './decision-badge.tsx';
import { capitalize, type Inspection } from './inspection.ts';
import { Row, Rows } from './row.tsx';

const origins: Record<Scope, string> = {
  space: 'A rule of this space.',
  agent: 'A rule of this agent, in every space.',
  workspace: 'A rule of the whole workspace.',
};

export function Rules({ inspection: { mode, rules } }: { inspection: Inspection }): ReactNode {
  const { label, deniedEffects } = profiles[mode];
  const overruled = (subject: RuleSubject): boolean =>
    deniedEffects.includes('effect' in subject ? subject.effect : 'processSpawn');
  return (
    <TabSection title="Rules" note={rules.length > 0 ? 'A denial wins, and otherwise the nearest rule' : undefined}>
      {rules.length === 0 ? (
        <p className="text-muted text-sm">
          None apply here, so the defaults decide. A confirmation that someone remembers for this space becomes a rule.
        </p>
      ) : (
        <Rows>
          {rules.map(({ id, scope, subject, decision }) => (
            <Row key={id} name={capitalize(describeSubject(subject))} reason={origins[scope]}>
              {scope === 'space' && <Forget ruleId={id} />}
              {overruled(subject) ? <Badge>No effect in {label} mode</Badge> : <DecisionBadge decision={decision} />}
            </Row>
          ))}
        </Rows>
      )}
    </TabSection>
  );
}

function Forget({ ruleId }: { ruleId: string }): ReactNode {
  const whyNot = useWhyNot('setAutonomy');
  const remove = useMutation(useTRPC().rule.remove.mutationOptions());
  return (
    <Button
      size="sm"
      className="h-6 px-2 text-xs"
      busy={remove.isPending}
      whyNot={whyNot}
      onClick={() => remove.mutate({ ruleId })}
    >
      Forget
    </Button>
  );
}
