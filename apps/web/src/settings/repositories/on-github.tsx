import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWhyNot } from '~/client/workspace.ts';
import { Input, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { type GitHubSettings, type Repo, useGitHub } from '../lists.ts';
import { Section } from '../section.tsx';

export function OnGitHub({ repo }: { repo: Repo }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const github = useGitHub().data;

  async function save(typed: Typed): Promise<string> {
    await client.repo.update.mutate({ repoId: repo.id, github: typed('github').trim() || null });
    return 'Saved.';
  }

  return (
    <Section title="On GitHub" description={github && describe(github, repo)}>
      <Form onSubmit={save} whyNot={whyNot} actions={<Submit>Save name</Submit>}>
        <FormField
          name="github"
          label="Owner and name"
          hint="Only where the repository’s address does not tell, as for a folder."
        >
          <Input {...verbatim} placeholder="owner/name" defaultValue={repo.github ?? ''} />
        </FormField>
      </Form>
    </Section>
  );
}

function describe({ connection, repos }: GitHubSettings, repo: Repo): string {
  if (!connection) return 'This workspace is not connected to GitHub. Branches can be reviewed without it.';
  const { host } = new URL(connection.webUrl);
  const name = repos.find(({ id }) => id === repo.id)?.nameOnGitHub;
  return name ? `Its pull requests are those of ${name} on ${host}.` : `Detent does not know it to be on ${host}.`;
}
