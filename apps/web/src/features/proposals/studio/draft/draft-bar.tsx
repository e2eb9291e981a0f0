import { diffProposals, type Proposal } from '@detent/plans';
import { GitMerge, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Confirm } from '~/shared/form/confirm.tsx';
import { Button, IconButton } from '~/shared/ui/button.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import type { Editor } from '../editor.ts';
import { restoreFrozen } from './edits.ts';
import { MergeDialog } from './merge-dialog.tsx';

interface DraftBarProps {
  readonly editor: Editor;
  onExport(content: Proposal): void;
  /** With a node, or with nothing for the details. */
  onShow(node: string | undefined): void;
}

/** What is unsaved, what keeps it from being saved, and the way on. */
export function DraftBar({ editor, onExport, onShow }: DraftBarProps): ReactNode {
  const { draft, proposal, whyNot, whyNotSave } = editor;
  const [dialog, setDialog] = useState<'merge' | 'discard'>();
  const close = (): void => setDialog(undefined);
  const changes = count(draft.changes.length, 'unsaved change');

  function obstacle(): ReactNode {
    if (whyNot) {
      return (
        <Callout
          tone="warn"
          action={
            <Button size="sm" onClick={() => onExport(draft.content)}>
              Export my draft
            </Button>
          }
        >
          {whyNot}
        </Callout>
      );
    }
    if (!draft.stale) return <Problems editor={editor} onShow={onShow} />;
    return (
      <Callout
        tone="warn"
        action={
          <Button size="sm" icon={GitMerge} onClick={() => setDialog('merge')}>
            Merge
          </Button>
        }
      >
        Revision {proposal.revision} was saved while you were editing. Your changes are kept.
      </Callout>
    );
  }

  return (
    draft.unsaved && (
      <section
        ref={handOnFocus}
        aria-label="Draft"
        className="sticky bottom-0 z-10 grid shrink-0 grid-cols-1 gap-2 border-t bg-surface px-4 py-2"
      >
        {obstacle()}
        <div className="flex items-center gap-1.5">
          <p role="status" className="mr-auto flex min-w-0 items-center gap-2 font-medium text-sm">
            <span className="size-2 shrink-0 rounded-full bg-mode" />
            <span className="truncate">{changes}</span>
          </p>
          <IconButton
            icon={Undo2}
            label="Undo"
            whyNot={whyNot ?? (!draft.canUndo && 'There is nothing to undo.')}
            onClick={draft.undo}
          />
          <Button size="sm" variant="ghost" onClick={() => setDialog('discard')}>
            Discard
          </Button>
          <Button
            size="sm"
            variant="primary"
            hint={`Makes revision ${draft.revision + 1}. Ctrl+S or ⌘S.`}
            busy={draft.saving}
            whyNot={whyNotSave}
            onClick={draft.save}
          >
            Save
          </Button>
        </div>
        {dialog === 'merge' && <MergeDialog editor={editor} onClose={close} />}
        {dialog === 'discard' && (
          <Confirm
            title={`Discard ${changes}?`}
            verb="Discard"
            onConfirm={async () => {
              close();
              draft.discard();
            }}
            onClose={close}
          >
            You go back to revision {proposal.revision}, as it was saved.
          </Confirm>
        )}
      </section>
    )
  );
}

/** The bar goes once the draft is saved or discarded, and the focus must not go with it. */
function handOnFocus(bar: HTMLElement | null): () => void {
  const view = bar?.parentElement?.querySelector<HTMLElement>('[role=tabpanel]');
  return () => void requestAnimationFrame(() => document.activeElement === document.body && view?.focus());
}

/** The first of them, since mending it often mends the rest. */
function Problems({ editor, onShow }: Pick<DraftBarProps, 'editor' | 'onShow'>): ReactNode {
  const { problems, draft, proposal, frozen } = editor;
  const [first] = problems;
  if (!first) return null;
  const restored = restoreFrozen(draft.content, proposal.content, frozen);
  const remedy = first.field
    ? { children: 'Show', onClick: () => onShow(first.node) }
    : diffProposals(draft.content, restored).length > 0 && {
        children: 'Restore what is approved',
        onClick: () => draft.edit(restored),
      };
  return (
    <Callout tone="bad" action={remedy && <Button size="sm" {...remedy} />}>
      {first.text}
      {problems.length > 1 && <span className="text-muted"> And {count(problems.length - 1, 'more problem')}.</span>}
    </Callout>
  );
}
