import { type AxisName, axisLabels, axisNames, isGated, type ReviewSettings } from '@detent/verdicts';
import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWhyNot } from '~/client/workspace.ts';
import { Checkbox } from '~/ui/checkbox.tsx';
import { Input, Select, Textarea, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import type { Repo } from '../lists.ts';
import { Section } from '../section.tsx';

const exceptions = [
  { kind: 'drafts', label: 'Drafts too' },
  { kind: 'bots', label: 'Those of bots too' },
  { kind: 'forks', label: 'Those from forks too' },
] as const;

export function Reviews({ repo }: { repo: Repo }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const { gates, ignoredPaths, instructions, cap, autoPublish } = repo.reviewSettings;
  // In state, because a form leaves out the boxes that are disabled.
  const [unasked, setUnasked] = useState(repo.reviewSettings.unasked);
  const box = (kind: keyof typeof unasked): object => ({
    checked: unasked[kind],
    onChange: () => setUnasked({ ...unasked, [kind]: !unasked[kind] }),
  });

  async function save(typed: Typed): Promise<string> {
    await client.repo.update.mutate({ repoId: repo.id, reviewSettings: { ...readSettings(typed), unasked } });
    return 'Saved.';
  }

  return (
    <Section
      title="Reviews"
      description="What reviewers read, and what keeps a change from shipping. Verdicts that exist stay as they are."
    >
      <Form onSubmit={save} whyNot={whyNot} className="gap-6" actions={<Submit>Save review settings</Submit>}>
        <Group
          legend="Gated axes"
          hint="A gated axis blocks when it fails, and holds when its evidence is not complete."
        >
          <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
            {axisNames.map((axis) => (
              <FormField key={axis} name={`reviewSettings.gates.${axis}`} label={axisLabels[axis]}>
                <Select defaultValue={String(gates[axis] ?? '')}>
                  <option value="">Default: {defaultGate(axis)}</option>
                  <option value="true">Gated</option>
                  <option value="false">Not gated</option>
                </Select>
              </FormField>
            ))}
          </div>
        </Group>
        <FormField
          name="reviewSettings.ignoredPaths"
          label="Ignored paths"
          hint="One pattern a line, as in a .gitignore. Neither the reviewers nor the scan for secrets get these files."
        >
          <Textarea
            className="font-mono"
            {...verbatim}
            placeholder="Such as vendor/"
            defaultValue={ignoredPaths.join('\n')}
          />
        </FormField>
        <FormField
          name="reviewSettings.instructions"
          label="Review instructions"
          hint="Every reviewer gets these, beside the AGENTS.md of the base."
        >
          <Textarea placeholder="Such as: amounts are whole cents, so report any float." defaultValue={instructions} />
        </FormField>
        <Group
          legend="Cap per round"
          hint="A round that reaches either stops. Where a model’s price is unknown, only the tokens count."
        >
          <div className="grid gap-4 sm:grid-cols-2">
            <FormField name="reviewSettings.cap.maxCostUsd" label="US dollars">
              <Input type="number" required min={0.01} step="any" defaultValue={cap.maxCostUsd} />
            </FormField>
            <FormField name="reviewSettings.cap.maxTokens" label="Tokens">
              <Input type="number" required min={1} defaultValue={cap.maxTokens} />
            </FormField>
          </div>
        </Group>
        <Group legend="Pull requests" hint="A member can always ask for a review of any of them.">
          <div className="grid gap-1">
            <Checkbox label="Review pull requests without being asked" disabled={Boolean(whyNot)} {...box('pulls')} />
            <div className="mb-1 grid gap-1 pl-5.5">
              {exceptions.map(({ kind, label }) => (
                <Checkbox key={kind} label={label} disabled={Boolean(whyNot) || !unasked.pulls} {...box(kind)} />
              ))}
            </div>
            <Checkbox
              name="autoPublish"
              label="Publish reviews to GitHub automatically"
              hint="Otherwise each waits in the operators’ inbox. The commit status never waits."
              disabled={Boolean(whyNot)}
              defaultChecked={autoPublish}
            />
          </div>
        </Group>
      </Form>
    </Section>
  );
}

function Group({ legend, hint, children }: { legend: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold text-sm">{legend}</legend>
      <p className="mb-3 text-muted text-xs">{hint}</p>
      {children}
    </fieldset>
  );
}

function defaultGate(axis: AxisName): string {
  if (isGated(axis, { gates: {} }, false)) return 'gated';
  return isGated(axis, { gates: {} }, true) ? 'gated, with CI or a check command' : 'not gated';
}

function readSettings(typed: Typed): Omit<ReviewSettings, 'unasked'> {
  const field = (name: string): string => typed(`reviewSettings.${name}`);
  const chosen = axisNames.filter((axis) => field(`gates.${axis}`));
  return {
    gates: Object.fromEntries(chosen.map((axis) => [axis, field(`gates.${axis}`) === 'true'])),
    ignoredPaths: field('ignoredPaths')
      .split('\n')
      .filter((line) => line.trim()),
    instructions: field('instructions'),
    cap: { maxCostUsd: Number(field('cap.maxCostUsd')), maxTokens: Number(field('cap.maxTokens')) },
    autoPublish: Boolean(typed('autoPublish')),
  };
}
