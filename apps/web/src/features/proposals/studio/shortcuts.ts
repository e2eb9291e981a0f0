import type { KeyboardEvent } from 'react';
import type { Editor } from './editor.ts';

/** Ctrl or Cmd with S saves, and with Z undoes, except in a field, which has an undo of its own. */
export function runShortcut(event: KeyboardEvent, { draft, whyNot, whyNotSave }: Editor): void {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || whyNot) return;
  const typing = event.target instanceof Element && event.target.matches('input:not([type=checkbox]), textarea');
  if (event.key === 's') {
    event.preventDefault();
    if (draft.unsaved && !draft.saving && !whyNotSave) draft.save();
  } else if (event.key === 'z' && !typing && draft.canUndo) {
    event.preventDefault();
    draft.undo();
  }
}
