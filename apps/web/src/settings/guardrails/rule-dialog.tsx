import { type Decision, effectClasses, effectLabels, type Scope } from '@detent/modes';
import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { capitalize } from '~/inspector/inspection.ts';
import { Choices } from '~/ui/choices.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input, NamedOptions, Select, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';

interface RuleDialogProps {
  readonly scope: Scope;
  /** The agents or spaces to choose from. The workspace's rules have no owner. */
  readonly owners?: readonly { readonly id: string; readonly name: string }[];
  readonly onClose: () => void;
}

const answers = [
  { value: 'allow', label: 'Allow', description: 'Runs unasked' },
  { value: 'prompt', label: 'Ask first', description: 'Waits for a person' },
  { value: 'deny', label: 'Deny', description: 'Wins over any rule' },
] as const;

export function RuleDialog({ scope, owners, onClose }: RuleDialogProps): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const [covers, setCovers] = useState('');
  const [decision, setDecision] = useState<Decision>('prompt');
  const effect = effectClasses.find((candidate) => candidate === covers);
  const ownerField = scope === 'agent' ? 'agentId' : 'spaceId';

  async function add(typed: Typed): Promise<void> {
    const subject = effect ? { effect } : { prefix: typed('subject.prefix') };
    await client.rule.add.mutate({
      workspaceId,
      subject,
      decision,
      ...(owners && { [ownerField]: typed(ownerField) }),
    });
    onClose();
  }

  return (
    <Dialog title={`New ${scope} rule`} description="It applies at once, also to turns under way." onClose={onClose}>
      <Form onSubmit={add} actions={<Submit>Save rule</Submit>}>
        {owners && (
          <FormField name={ownerField} label={capitalize(scope)}>
            <Select>
              <NamedOptions of={owners} />
            </Select>
          </FormField>
        )}
        <FormField name="subject.effect" label="Covers">
          <Select value={covers} onChange={({ target }) => setCovers(target.value)}>
            <option value="">Commands that start with…</option>
            <optgroup label="Effect classes">
              {effectClasses.map((value) => (
                <option key={value} value={value}>
                  {capitalize(effectLabels[value])}
                </option>
              ))}
            </optgroup>
          </Select>
        </FormField>
        {!effect && (
          <FormField name="subject.prefix" label="First words" hint="Whole words: “git push” covers “git push -u”.">
            <Input {...verbatim} placeholder="git push" className="font-mono text-xs" />
          </FormField>
        )}
        <Choices name="decision" label="Decision" choices={answers} value={decision} onChange={setDecision} />
      </Form>
    </Dialog>
  );
}
