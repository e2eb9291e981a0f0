import { neededPermissions } from '@detent/github/permissions';
import { useMutation } from '@tanstack/react-query';
import { Check, CircleHelp, FolderGit2, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { errorMessage, type Outputs, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, Rows, Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import type { GitHubSettings } from '~/shared/workspace/lists.ts';

type Repo = GitHubSettings['repos'][number];
type Access = Outputs['github']['test'][number];

const scopes = [...new Set(neededPermissions.map(({ classicScope }) => classicScope))].join(', ');

export function NeededPermissions(): ReactNode {
  return (
    <Section
      title="Permissions"
      description={`A fine-grained token needs these in each repository. A classic token needs the scope “${scopes}”.`}
    >
      <dl className="divide-y rounded-lg border text-sm">
        {neededPermissions.map(({ name, why }) => (
          <div key={name} className="grid gap-x-4 px-4 py-2.5 sm:grid-cols-[14rem_1fr]">
            <dt className="font-medium">{name}</dt>
            <dd className="text-muted">{why}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function RepositoryAccess({ repos }: { repos: Repo[] }): ReactNode {
  const { workspaceId } = useWorkspace();
  const add = <ButtonLink href={paths.settings(workspaceId, 'repositories')}>Open repositories</ButtonLink>;
  return (
    <Section
      title="Repositories"
      description="A test asks GitHub what the token may do there, and changes nothing."
      action={repos.length === 0 && add}
    >
      {repos.length === 0 ? (
        <NoRows icon={FolderGit2}>Add a repository by its address on GitHub to review its pull requests.</NoRows>
      ) : (
        <Rows>
          {repos.map((repo) => (
            <RepositoryTest key={repo.id} repo={repo} />
          ))}
        </Rows>
      )}
    </Section>
  );
}

function RepositoryTest({ repo: { id: repoId, name, nameOnGitHub } }: { repo: Repo }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('manageSettings');
  const test = useMutation({ mutationFn: () => client.github.test.mutate({ repoId }), meta: { inline: true } });
  return (
    <li className="py-2.5 pr-2.5 pl-4">
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1">
          <Link
            href={paths.settings(workspaceId, `repositories/${repoId}`)}
            className="wrap-anywhere rounded font-medium text-sm hover:underline"
          >
            {name}
          </Link>
          <p className="wrap-anywhere text-muted text-xs">{nameOnGitHub ?? 'Not on this GitHub'}</p>
        </div>
        <Button
          size="sm"
          aria-label={`Test permissions in ${name}`}
          busy={test.isPending}
          whyNot={whyNot ?? (!nameOnGitHub && 'If it is on GitHub, enter its owner/name in its settings.')}
          onClick={() => test.mutate()}
        >
          Test permissions
        </Button>
      </div>
      {test.error && (
        <Callout tone="bad" className="mt-2.5">
          {errorMessage(test.error)}
        </Callout>
      )}
      <div aria-live="polite">{test.data && <Results results={test.data} />}</div>
    </li>
  );
}

const states: Record<Access['state'], ComponentProps<typeof Badge>> = {
  granted: { icon: Check, tone: 'good', children: 'Granted' },
  missing: { icon: X, tone: 'bad', children: 'Missing' },
  unknown: { icon: CircleHelp, children: 'Unknown' },
};

function Results({ results }: { results: Access[] }): ReactNode {
  return (
    <ul className="mt-2.5 grid grid-cols-1 gap-1.5 pb-1 text-sm">
      {results.map(({ permission, state, detail }) => (
        <li key={permission} className="grid grid-cols-[5.5rem_1fr] justify-items-start">
          <Badge {...states[state]} />
          <span className="wrap-anywhere">
            {permission}
            {detail && <span className="block text-muted text-xs">{detail}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}
