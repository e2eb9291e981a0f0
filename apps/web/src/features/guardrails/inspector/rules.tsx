import { describeSubject, profiles, type Scope } from '@detent/modes';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { DecisionBadge } from '../decision-badge.tsx';
import { NeverMatches, ruleNote } from '../rule-notes.tsx';
import type { Inspection } from './inspection.ts';
import { Row, Rows } from './row.tsx';

type Rule = Inspection['rules'][number];

const origins: Record<Scope, string> = {
  space: 'A rule of this space.',
  agent: 'A rule of this agent, in every space.',
  repository: 'A rule of this repository, in every space.',
  workspace: 'A rule of the whole workspace.',
};

export function Rules({ inspection }: { inspection: Inspection }): ReactNode {
  const { rules } = inspection;
  return (
    <TabSection title="Rules" note={rules.length > 0 ? 'A denial wins, and otherwise the nearest rule' : undefined}>
      {rules.length === 0 ? (
        <p className="text-muted text-sm">
          None apply here, so the defaults decide. A confirmation that someone remembers for this space becomes a rule.
        </p>
      ) : (
        <Rows>
          {rules.map((rule) => (
            <Row
              key={rule.id}
              name={capitalize(describeSubject(rule.subject))}
              reason={`${rule.remembered ? 'Remembered from a confirmation.' : origins[rule.scope]} ${ruleNote(rule)}`.trim()}
            >
              {rule.scope === 'space' && <Forget rule={rule} />}
              <RuleStatus rule={rule} inspection={inspection} />
            </Row>
          ))}
        </Rows>
      )}
    </TabSection>
  );
}

function RuleStatus({ rule, inspection }: { rule: Rule; inspection: Inspection }): ReactNode {
  if (rule.problem) return <NeverMatches />;
  const { label, deniedEffects } = profiles[inspection.mode];
  const { subject, decision, binds } = rule;
  // Without a shell, a rule on a command still holds for the tools that do the same.
  const reachesTools = decision !== 'allow' || inspection.tools.some(({ name, on }) => on && binds.includes(name));
  const isOverruled =
    'effect' in subject
      ? deniedEffects.includes(subject.effect)
      : deniedEffects.includes('processSpawn') && !reachesTools;
  return isOverruled ? <Badge>No effect in {label} mode</Badge> : <DecisionBadge decision={decision} />;
}

function Forget({ rule: { id: ruleId, cannotRemove } }: { rule: Rule }): ReactNode {
  const remove = useMutation(useTRPC().rule.remove.mutationOptions());
  return (
    <Button
      size="sm"
      className="h-6 px-2 text-xs"
      busy={remove.isPending}
      whyNot={cannotRemove ?? undefined}
      onClick={() => remove.mutate({ ruleId })}
    >
      Forget
    </Button>
  );
}
