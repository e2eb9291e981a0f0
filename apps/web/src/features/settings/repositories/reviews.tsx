import { type AxisName, axisLabels, axisNames, isGated, type ReviewSettings } from '@detent/verdicts';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { CheckboxField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Input, Select, Textarea, verbatim } from '~/shared/ui/field.tsx';
import type { Repo } from '~/shared/workspace/lists.ts';

const exceptions = [
  { kind: 'drafts', label: 'Drafts too' },
  { kind: 'bots', label: 'Those of bots too' },
  { kind: 'forks', label: 'Those from forks too' },
  {
    kind: 'outsiders',
    label: 'Those of outsiders too',
    hint: 'People who cannot push to the repository. Otherwise a member starts the first review of each.',
  },
] as const;

export function Reviews({ repo }: { repo: Repo }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const form = useForm({
    initial: fieldsOf(repo.reviewSettings),
    version: repo.version,
    draft: `repo-reviews:${repo.id}`,
    async onSubmit({ values, version }) {
      await client.repo.update.mutate({ repoId: repo.id, version, reviewSettings: settingsOf(values) });
      return 'Saved.';
    },
  });

  return (
    <Section
      title="Reviews"
      description="What reviewers read, and what keeps a change from shipping. Verdicts that exist stay as they are."
    >
      <Form form={form} whyNot={whyNot} className="gap-6" actions={<Submit>Save review settings</Submit>}>
        <Group
          legend="Gated axes"
          hint="A gated axis blocks when it fails, and holds when its evidence is not complete."
        >
          <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
            {axisNames.map((axis) => (
              <FormField key={axis} name={axis} label={axisLabels[axis]}>
                <Select>
                  <option value="">Default: {defaultGate(axis)}</option>
                  <option value="true">Gated</option>
                  <option value="false">Not gated</option>
                </Select>
              </FormField>
            ))}
          </div>
        </Group>
        <FormField
          name="ignoredPaths"
          label="Ignored paths"
          hint="One pattern a line, as in a .gitignore. Neither the reviewers nor the scan for secrets get these files."
        >
          <Textarea className="font-mono" {...verbatim} placeholder="Such as vendor/" />
        </FormField>
        <FormField
          name="instructions"
          label="Review instructions"
          hint="Every reviewer gets these, beside the AGENTS.md of the base."
        >
          <Textarea placeholder="Such as: amounts are whole cents, so report any float." />
        </FormField>
        <Group
          legend="Cap per round"
          hint="A round that reaches either stops. Where a model’s price is unknown, only the tokens count."
        >
          <div className="grid gap-4 sm:grid-cols-2">
            <FormField name="maxCostUsd" label="US dollars">
              <Input type="number" required min={0.01} step="any" />
            </FormField>
            <FormField name="maxTokens" label="Tokens">
              <Input type="number" required min={1} />
            </FormField>
          </div>
        </Group>
        <Group legend="Pull requests" hint="A member can always ask for a review of any of them.">
          <div className="grid gap-1">
            <CheckboxField name="pulls" label="Review pull requests without being asked" />
            <div className="mb-1 grid gap-1 pl-5.5">
              {exceptions.map(({ kind, ...words }) => (
                <CheckboxField key={kind} name={kind} {...words} disabled={!form.values.pulls} />
              ))}
            </div>
            <CheckboxField
              name="autoPublish"
              label="Publish reviews to GitHub automatically"
              hint="Otherwise each waits in the operators’ inbox. The commit status never waits."
            />
          </div>
        </Group>
        <Group
          legend="Daily cap"
          hint="Rounds that nobody asked for, such as after a push, in any 24 hours. The rest wait, and say so."
        >
          <div className="grid gap-4 sm:grid-cols-2">
            <FormField name="perDay" label="Rounds in all">
              <Input type="number" required min={0} max={10_000} />
            </FormField>
            <FormField name="outsidersPerDay" label="Of those, for outsiders">
              <Input type="number" required min={0} max={10_000} />
            </FormField>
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

type DailyCap = 'perDay' | 'outsidersPerDay';
type Fields = Record<AxisName | 'ignoredPaths' | 'instructions' | 'maxCostUsd' | 'maxTokens' | DailyCap, string> &
  Record<Exclude<keyof ReviewSettings['unasked'], DailyCap> | 'autoPublish', boolean>;

function fieldsOf({ gates, ignoredPaths, instructions, cap, unasked, autoPublish }: ReviewSettings): Fields {
  const choices = Object.fromEntries(axisNames.map((axis) => [axis, String(gates[axis] ?? '')]));
  return {
    ...(choices as Record<AxisName, string>),
    ignoredPaths: ignoredPaths.join('\n'),
    instructions,
    maxCostUsd: String(cap.maxCostUsd),
    maxTokens: String(cap.maxTokens),
    ...unasked,
    perDay: String(unasked.perDay),
    outsidersPerDay: String(unasked.outsidersPerDay),
    autoPublish,
  };
}

function settingsOf(fields: Fields): ReviewSettings {
  const { instructions, pulls, drafts, bots, forks, outsiders, autoPublish } = fields;
  const chosen = axisNames.filter((axis) => fields[axis]);
  return {
    gates: Object.fromEntries(chosen.map((axis) => [axis, fields[axis] === 'true'])),
    ignoredPaths: fields.ignoredPaths.split('\n').filter((line) => line.trim()),
    instructions,
    cap: { maxCostUsd: Number(fields.maxCostUsd), maxTokens: Number(fields.maxTokens) },
    unasked: {
      pulls,
      drafts,
      bots,
      forks,
      outsiders,
      perDay: Number(fields.perDay),
      outsidersPerDay: Number(fields.outsidersPerDay),
    },
    autoPublish,
  };
}
