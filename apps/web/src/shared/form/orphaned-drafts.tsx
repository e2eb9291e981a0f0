import type { ReactNode } from 'react';
import { useDraftNames } from './drafts.ts';
import { UnsentText } from './unsent-text.tsx';

interface OrphanedDraftsProps {
  /** Its drafts are named `kind:id`, or `kind:new`. */
  readonly kind: string;
  /** All that still exist. Undefined until that is known. */
  readonly present: readonly { readonly id: string }[] | undefined;
  readonly field: string;
}

/** Shows, on the page that lists a kind of thing, the unsaved edits of those that someone has removed. */
export function OrphanedDrafts({ kind, present, field }: OrphanedDraftsProps): ReactNode {
  const drafts = useDraftNames(`${kind}:`);
  if (!present) return null;
  const reachable = ['new', ...present.map(({ id }) => id)].map((id) => `${kind}:${id}`);
  return (
    <ul aria-label="Not sent" className="divide-y rounded-lg border empty:hidden">
      {drafts
        .filter((draft) => !reachable.includes(draft))
        .map((draft) => (
          <UnsentText key={draft} draft={draft} field={field} label={`edit of a removed ${kind}`} />
        ))}
    </ul>
  );
}
