import { describeSubject, type Scope } from '@detent/modes';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Plus, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { type Outputs, useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { byCursor, Paged, useEveryItem } from '~/shared/ui/paged.tsx';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { type Repo, useAgents, useRepos } from '~/shared/workspace/lists.ts';
import { useSpaces } from '~/shared/workspace/use-spaces.ts';
import { DecisionBadge } from './decision-badge.tsx';
import { RuleDialog } from './rule-dialog.tsx';
import { NeverMatches, ruleNote } from './rule-notes.tsx';

type Rule = Outputs['rule']['list']['items'][number];

const wording: Record<Scope, { title: string; description: string; none: string }> = {
  workspace: {
    title: 'Workspace rules',
    description: 'For every agent in every space. A denial at any scope wins, and no rule overrides a mode.',
    none: 'None yet, so the defaults below decide.',
  },
  repository: {
    title: 'Repository rules',
    description:
      "For a repository's spaces and checks, such as the hosts that their commands may reach. They come before the workspace's.",
    none: 'None yet. A host that someone remembers for a repository appears here.',
  },
  agent: {
    title: 'Agent rules',
    description: "For one agent, wherever it works. They come before a repository's.",
    none: 'No agent has rules of its own.',
  },
  space: {
    title: 'Space and run rules',
    description:
      "They come before an agent's. A confirmation that someone remembers becomes one, but gives way to what a higher role wrote.",
    none: 'No space or run has rules of its own.',
  },
};

/** With `repo`, the rules of that repository alone. */
export function ScopeRules({ scope, repo }: { scope: Scope; repo?: Repo }): ReactNode {
  const { workspaceId } = useWorkspace();
  const input = { workspaceId, scope, repoId: repo?.id };
  const query = useInfiniteQuery(useTRPC().rule.list.infiniteQueryOptions(input, byCursor));
  const repos = useEveryItem(useRepos()) ?? [];
  const whyNot = useWhyNot(scope === 'space' ? 'setAutonomy' : 'manageSettings');
  const owners = {
    workspace: undefined,
    repository: repo ? [repo] : repos,
    agent: useEveryItem(useAgents()) ?? [],
    space: useEveryItem(useSpaces()) ?? [],
  }[scope];
  const { title, description, none } = wording[scope];
  return (
    <Section
      title={title}
      description={description}
      action={
        <DialogButton
          icon={Plus}
          whyNot={whyNot ?? (owners?.length === 0 && `There is no ${scope} to add a rule to.`)}
          dialog={(close) => <RuleDialog scope={scope} owners={owners} onClose={close} />}
        >
          Add rule
        </DialogButton>
      }
    >
      <Paged query={query} empty={<NoRows icon={Shield}>{none}</NoRows>}>
        {(rules) =>
          [...new Set(rules.map(ownerOf))].map((owner) => (
            <OwnersRules key={owner} rules={rules.filter((rule) => ownerOf(rule) === owner)} isNamed={!repo} />
          ))
        }
      </Paged>
    </Section>
  );
}

function ownerOf({ agentId, repoId, spaceId, runId }: Rule): string {
  return agentId ?? repoId ?? spaceId ?? runId ?? 'workspace';
}

/** Only where it can differ: only admins write the rules of other scopes. */
function authorship({ scope, remembered, authorName, role }: Rule): string {
  if (scope !== 'space' && !remembered) return '';
  if (!authorName) return remembered ? 'Remembered from a confirmation.' : '';
  return `${remembered ? 'Remembered' : 'Written'} by ${authorName}, as ${role}.`;
}

function OwnersRules({ rules, isNamed }: { rules: Rule[]; isNamed: boolean }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const { ownerName, spaceId, runId } = rules[0] ?? {};
  const href =
    (spaceId && paths.space(workspaceId, spaceId, { tab: 'mode' })) || (runId && paths.run(workspaceId, runId));
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {isNamed && ownerName && (
        <h3 className="truncate font-medium text-muted text-xs">
          {href ? (
            <Link href={href} className="underline decoration-line-strong underline-offset-3 hover:text-ink">
              {runId ? `Run: ${ownerName}` : ownerName}
            </Link>
          ) : (
            ownerName
          )}
        </h3>
      )}
      <Rows>
        {rules.map((rule) => {
          const { id, subject, decision, problem, cannotRemove } = rule;
          const described = describeSubject(subject);
          return (
            <Row
              key={id}
              title={<span className="wrap-anywhere line-clamp-3 whitespace-normal">{capitalize(described)}</span>}
              detail={`${authorship(rule)} ${ruleNote(rule)}`.trim()}
            >
              {problem ? <NeverMatches /> : <DecisionBadge decision={decision} />}
              <RemoveButton
                name={`the rule on ${described.length > 80 ? `${described.slice(0, 80)}…` : described}`}
                whyNot={cannotRemove ?? undefined}
                onConfirm={() => client.rule.remove.mutate({ ruleId: id })}
              >
                The other rules and the defaults will decide, from the next call of any turn.
              </RemoveButton>
            </Row>
          );
        })}
      </Rows>
    </div>
  );
}
