import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { ifChanged } from '~/shared/form/edits.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Input, verbatim } from '~/shared/ui/field.tsx';
import { type GitHubSettings, type Repo, useGitHub } from '~/shared/workspace/lists.ts';

export function OnGitHub({ repo }: { repo: Repo }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const github = useGitHub().data;
  const form = useForm({
    initial: { github: repo.github ?? '' },
    version: repo.version,
    draft: `repo-github:${repo.id}`,
    async onSubmit({ changes, version }) {
      const name = ifChanged(changes.github, (typed) => typed.trim() || null);
      await client.repo.update.mutate({ repoId: repo.id, version, github: name });
      return 'Saved.';
    },
  });

  return (
    <Section title="On GitHub" description={github && describe(github, repo)}>
      <Form form={form} whyNot={whyNot} actions={<Submit>Save name</Submit>}>
        <FormField
          name="github"
          label="Owner and name"
          hint="Only where the repository’s address does not tell, as for a folder."
        >
          <Input {...verbatim} placeholder="owner/name" />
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
