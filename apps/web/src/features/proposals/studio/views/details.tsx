import type { Budget } from '@detent/plans';
import type { ReactNode } from 'react';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { Field, Input, Textarea } from '~/shared/ui/field.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import type { Editor } from '../editor.ts';
import { SynthesisFields } from '../inspector/synthesis-fields.tsx';
import { Roles } from './roles.tsx';

/** All that belongs to no one node. */
export function Details({ editor }: { editor: Editor }): ReactNode {
  const { content, draft, proposal, whyNot, problemAt } = editor;
  const ceiling = (name: keyof Budget, label: string): ReactNode => (
    <Field label={label} error={problemAt(`budget.${name}`)}>
      <Input
        type="number"
        min={0}
        step="any"
        placeholder="None"
        readOnly={Boolean(whyNot ?? proposal.runId)}
        value={content.budget[name] ?? ''}
        onChange={({ target: { value } }) =>
          draft.edit({ ...content, budget: { ...content.budget, [name]: value ? Number(value) : undefined } }, name)
        }
      />
    </Field>
  );
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-6 p-4">
      {whyNot && <Callout>{whyNot}</Callout>}
      <Field label="Goal" error={problemAt('goal')}>
        <Textarea
          readOnly={Boolean(whyNot)}
          value={content.goal}
          onChange={({ target }) => draft.edit({ ...content, goal: target.value }, 'goal')}
        />
      </Field>
      <TabSection
        title="Budget"
        note={proposal.runId ? 'As proposed. The run’s own is changed above.' : 'With neither, the run gets a default.'}
      >
        <div className="grid grid-cols-2 gap-4">
          {ceiling('maxCostUsd', 'Cost ceiling, in dollars')}
          {ceiling('maxTokens', 'Token ceiling')}
        </div>
      </TabSection>
      <Roles editor={editor} />
      <TabSection title="Synthesis" note="The last step, which sums up the merged work.">
        <SynthesisFields editor={editor} />
      </TabSection>
    </div>
  );
}
