import type { ReactNode } from 'react';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Keys } from '~/shared/ui/keys.tsx';

/** By where they work: what each does, and its keys. */
const shortcuts: Record<string, Record<string, readonly string[]>> = {
  Everywhere: {
    'Search, or run a command': ['Mod K'],
    'Show these shortcuts': ['?'],
    'Next or previous row of a list': ['j', 'k'],
  },
  'In a review or the changes': {
    'Go to a file': ['t'],
    'Next or previous finding': ['j', 'k'],
  },
  'In the composer': {
    Send: ['Enter'],
    'New line': ['Shift Enter'],
    'Next mode': ['Shift Tab'],
    'Mention an agent or a file': ['@'],
    'Use a repository’s command': ['/'],
    'Leave it, or go back in': ['Esc', 'm'],
  },
  'In Plan Studio': {
    'Save a revision': ['Mod S'],
    'Undo an edit': ['Mod Z'],
    'Add the comment': ['Mod Enter'],
    'Choose a step to approve': ['Space'],
  },
  'In a graph': {
    'Move between steps': ['← ↑ ↓ →'],
    'Open or close a step': ['Enter', 'Esc'],
    'Zoom in or out': ['+', '-'],
    'Fit it all in': ['0'],
  },
};

export function ShortcutHelp({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog wide title="Keyboard shortcuts" description="Single keys work while you are not typing." onClose={onClose}>
      <div className="-mb-5 gap-10 sm:columns-2">
        {Object.entries(shortcuts).map(([place, rows]) => (
          <div key={place} className="break-inside-avoid pb-5">
            <h3 className="mb-1 font-medium text-muted text-xs">{place}</h3>
            <dl>
              {Object.entries(rows).map(([effect, choices]) => (
                <div key={effect} className="flex min-h-7 items-center justify-between gap-3 text-sm">
                  <dt>{effect}</dt>
                  <dd className="flex gap-1.5">
                    {choices.map((keys) => (
                      <Keys key={keys} keys={keys} />
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
