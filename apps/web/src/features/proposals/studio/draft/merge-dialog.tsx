import { diffProposals } from '@detent/plans';
import { type ReactNode, useState } from 'react';
import { Button } from '~/shared/ui/button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { count } from '~/shared/wording/count.ts';
import type { Editor } from '../editor.ts';
import { titleOf } from '../numbering.ts';
import { type Conflict, mergeProposals } from './merge.ts';
import { fieldName } from './problems.ts';

export function MergeDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { draft, proposal } = editor;
  const [yielded, setYielded] = useState<readonly string[]>([]);
  const sides = { base: draft.base, mine: draft.content, theirs: proposal.content };
  const { content, conflicts } = mergeProposals(sides, yielded);
  const theirChanges = count(diffProposals(sides.base, sides.theirs).length, 'change');

  function inWords({ field }: Conflict, value: unknown, side: 'mine' | 'theirs'): string {
    if (!field) return value ? 'Keep it, as edited' : 'Delete it';
    if (value === undefined || value === '') return 'None';
    if (field === 'agentId') return 'An agent that exists';
    const named = { role: sides[side].roles, parent: sides[side].tickets }[field];
    return named ? titleOf(named.find(({ key }) => key === value)) : (value?.toLocaleString() ?? '');
  }

  return (
    <Dialog
      title={`Merge with revision ${proposal.revision}`}
      description={`It has ${theirChanges} that your draft lacks. ${
        conflicts.length > 0
          ? 'Where you both changed the same thing, choose which to keep.'
          : 'None clashes with yours.'
      } Nothing is saved until you save.`}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-4">
        {conflicts.map((conflict) => (
          <fieldset key={conflict.id} className="grid min-w-0 grid-cols-1 gap-1.5">
            <legend className="wrap-anywhere mb-1.5 font-medium text-sm">
              {conflict.subject}
              {conflict.field && <span className="font-normal text-muted"> · {fieldName(conflict.field)}</span>}
            </legend>
            {(['mine', 'theirs'] as const).map((side) => (
              <label
                key={side}
                className="flex cursor-pointer gap-2.5 rounded-md border border-line-strong px-2.5 py-2 text-sm hover:bg-hover has-checked:border-ink"
              >
                <input
                  type="radio"
                  name={conflict.id}
                  checked={yielded.includes(conflict.id) === (side === 'theirs')}
                  onChange={() =>
                    setYielded(
                      side === 'theirs' ? [...yielded, conflict.id] : yielded.filter((id) => id !== conflict.id),
                    )
                  }
                  className="mt-1 size-3.5 shrink-0 accent-ink"
                />
                <span className="w-12 shrink-0 text-muted">{side === 'mine' ? 'Yours' : 'Theirs'}</span>
                <span className="wrap-anywhere min-w-0 whitespace-pre-line">
                  {inWords(conflict, conflict[side], side)}
                </span>
              </label>
            ))}
          </fieldset>
        ))}
        <Button
          variant="primary"
          className="justify-self-start"
          onClick={() => {
            draft.rebase(content);
            onClose();
          }}
        >
          Merge into my draft
        </Button>
      </div>
    </Dialog>
  );
}
