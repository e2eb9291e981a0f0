import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Lock, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { type Outputs, useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { CheckboxField, ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { NoRows, RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Checkbox } from '~/shared/ui/checkbox.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input, Textarea, verbatim } from '~/shared/ui/field.tsx';
import { byCursor, Paged } from '~/shared/ui/paged.tsx';

type Secret = Outputs['secret']['list']['items'][number];

const kinds = {
  variable: { value: 'variable', label: 'Variable', name: 'Name', example: 'DATABASE_URL', content: 'Value' },
  file: { value: 'file', label: 'File', name: 'Path', example: '.env', content: 'Contents' },
} as const;

export function Secrets({ repoId }: { repoId: string }): ReactNode {
  const whyNot = useWhyNot('manageSettings');
  return (
    <Section
      title="Secrets"
      description="Variables and files for this repository's commands. They are masked in output, and never committed. Code under review gets only those that are marked for reviews."
      action={
        <DialogButton icon={Plus} whyNot={whyNot} dialog={(close) => <SecretDialog repoId={repoId} onClose={close} />}>
          Add secret
        </DialogButton>
      }
    >
      {whyNot ? (
        <NoRows icon={Lock}>Only admins can see which secrets there are.</NoRows>
      ) : (
        <SecretList repoId={repoId} />
      )}
    </Section>
  );
}

function SecretList({ repoId }: { repoId: string }): ReactNode {
  const client = useTRPCClient();
  const query = useInfiniteQuery(useTRPC().secret.list.infiniteQueryOptions({ repoId }, byCursor));
  return (
    <Paged
      query={query}
      empty={<NoRows icon={Lock}>Add a secret if the tests need a key or a file such as .env.</NoRows>}
    >
      {(secrets) => (
        <Rows>
          {secrets.map((secret) => (
            <Row key={secret.id} title={<code>{secret.name}</code>} detail={kinds[secret.kind].label}>
              <ForReviews secret={secret} />
              <DialogButton
                icon={Pencil}
                label={`Replace ${secret.name}`}
                dialog={(close) => <SecretDialog repoId={repoId} secret={secret} onClose={close} />}
              />
              <RemoveButton name={secret.name} onConfirm={() => client.secret.remove.mutate({ secretId: secret.id })}>
                Commands will no longer get it, and it cannot be recovered.
              </RemoveButton>
            </Row>
          ))}
        </Rows>
      )}
    </Paged>
  );
}

function ForReviews({ secret }: { secret: Secret }): ReactNode {
  const update = useMutation(useTRPC().secret.update.mutationOptions({ scope: { id: secret.id } }));
  // The choice shows at once, and stands until the list has a newer version of the secret.
  const [chosen, setChosen] = useState<Pick<Secret, 'version' | 'forReviews'>>();
  const shown = chosen?.version === secret.version && !update.isError ? chosen : secret;
  return (
    <div className="mr-2">
      <Checkbox
        label="For reviews"
        aria-label={`For reviews: ${secret.name}`}
        checked={shown.forReviews}
        onChange={({ target: { checked: forReviews } }) => {
          setChosen({ version: secret.version, forReviews });
          update.mutate({ secretId: secret.id, forReviews });
        }}
      />
    </div>
  );
}

function SecretDialog({
  repoId,
  secret,
  onClose,
}: {
  repoId: string;
  secret?: Secret;
  onClose: () => void;
}): ReactNode {
  const client = useTRPCClient();
  const form = useForm({
    initial: {
      kind: secret?.kind ?? 'variable',
      name: secret?.name ?? '',
      value: '',
      forReviews: secret?.forReviews ?? false,
    },
    version: secret?.version ?? 0,
    async onSubmit({ values, version }) {
      await client.secret.set.mutate({ repoId, version, ...values });
      // Its row looks the same afterwards.
      if (secret) toast.success(`${secret.name} is replaced.`);
      onClose();
    },
  });

  const { kind } = form.values;
  return (
    <Dialog
      title={secret ? `Replace ${secret.name}` : 'Add a secret'}
      description="It is stored encrypted, and never shown again."
      onClose={onClose}
    >
      <Form form={form} actions={<Submit>Save secret</Submit>}>
        {!secret && (
          <>
            <ChoicesField name="kind" label="Kind" choices={Object.values(kinds)} />
            <FormField name="name" label={kinds[kind].name}>
              <Input {...verbatim} className="font-mono" placeholder={kinds[kind].example} />
            </FormField>
          </>
        )}
        <FormField name="value" label={kinds[kind].content}>
          <Textarea {...verbatim} className="font-mono" />
        </FormField>
        <CheckboxField
          name="forReviews"
          label="For reviews"
          hint="A review’s check gets it too, so anyone who can push a branch can read it. Forks never get it."
        />
      </Form>
    </Dialog>
  );
}
