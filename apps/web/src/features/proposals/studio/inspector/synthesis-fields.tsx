import type { Proposal } from '@detent/plans';
import type { ReactNode } from 'react';
import type { Editor } from '../editor.ts';
import { PickOne, Prose } from './parts.tsx';

export function SynthesisFields({ editor: { content, draft, whyNot, problemAt } }: { editor: Editor }): ReactNode {
  const { synthesis, roles } = content;
  const field = 'synthesis.instructions';
  const changed = (change: Partial<Proposal['synthesis']>): Proposal => ({
    ...content,
    synthesis: { ...synthesis, ...change },
  });
  return (
    <>
      <Prose
        label="Synthesis instructions"
        value={synthesis.instructions}
        problem={problemAt(field)}
        whyNot={whyNot}
        onChange={(instructions) => draft.edit(changed({ instructions }), field)}
      />
      <PickOne
        label="Synthesis role"
        value={synthesis.role}
        options={roles}
        whyNot={whyNot}
        onChange={(role) => draft.edit(changed({ role }))}
      />
    </>
  );
}
