import { type Decision, type EffectClass, effectClasses, effectLabels, type Scope } from '@detent/modes';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input, NamedOptions, Select, verbatim } from '~/shared/ui/field.tsx';
import { capitalize } from '~/shared/wording/capitalize.ts';

interface RuleDialogProps {
  readonly scope: Scope;
  /** The repositories, agents or spaces to choose from. The workspace's rules have no owner. */
  readonly owners?: readonly { readonly id: string; readonly name: string }[];
  readonly onClose: () => void;
}

const answers = [
  { value: 'allow', label: 'Allow', description: 'Runs unasked' },
  { value: 'prompt', label: 'Ask first', description: 'Waits for a person' },
  { value: 'deny', label: 'Deny', description: 'Wins over any rule' },
] as const;

const ownerFields = { repository: 'repoId', agent: 'agentId', space: 'spaceId' } as const;

export function RuleDialog({ scope, owners, onClose }: RuleDialogProps): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const form = useForm({
    initial: {
      owner: owners?.[0]?.id ?? '',
      effect: (scope === 'repository' ? 'host' : '') as EffectClass | 'host' | '',
      prefix: '',
      host: '',
      decision: 'prompt' as Decision,
    },
    draft: `rule:${scope}${owners?.length === 1 ? `:${owners[0]?.id}` : ''}`,
    async onSubmit({ values: { owner, effect, prefix, host, decision } }) {
      const typed = effect === 'host' ? { host } : { prefix };
      await client.rule.add.mutate({
        workspaceId,
        subject: effect && effect !== 'host' ? { effect } : typed,
        decision,
        ...(scope !== 'workspace' && { [ownerFields[scope]]: owner }),
      });
      onClose();
    },
  });

  return (
    <Dialog title={`New ${scope} rule`} description="It applies at once, also to turns under way." onClose={onClose}>
      <Form form={form} actions={<Submit>Save rule</Submit>}>
        {owners && (
          <FormField name="owner" label={capitalize(scope)}>
            <Select>
              <NamedOptions of={owners} />
            </Select>
          </FormField>
        )}
        <FormField name="effect" label="Covers">
          <Select>
            <option value="">Commands that start with…</option>
            <option value="host">Connections to a host</option>
            <optgroup label="Effect classes">
              {effectClasses.map((value) => (
                <option key={value} value={value}>
                  {capitalize(effectLabels[value])}
                </option>
              ))}
            </optgroup>
          </Select>
        </FormField>
        {!form.values.effect && (
          <FormField
            name="prefix"
            label="First words"
            hint="“git push” covers “git push -u”, and the git_push tool. * stands for any text, and | for a pipe."
          >
            <Input {...verbatim} placeholder="git push" className="font-mono text-xs" />
          </FormField>
        )}
        {form.values.effect === 'host' && (
          <FormField
            name="host"
            label="Host"
            hint="A host, host:port or *.domain. It binds commands and web_fetch, and opens no private address."
          >
            <Input {...verbatim} placeholder="files.example.com" className="font-mono text-xs" />
          </FormField>
        )}
        <ChoicesField name="decision" label="Decision" choices={answers} />
      </Form>
    </Dialog>
  );
}
