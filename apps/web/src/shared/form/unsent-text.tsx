import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '~/shared/ui/button.tsx';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { useDraftStore } from './drafts.ts';
import type { Edits } from './edits.ts';

interface UnsentTextProps {
  readonly draft: string;
  /** The field of that draft which holds the text. */
  readonly field: string;
  /** What it is, after "Your". */
  readonly label: string;
}

/** A list item with what this person typed into a form that has since gone with its subject. */
export function UnsentText({ draft, field, label }: UnsentTextProps): ReactNode {
  const store = useDraftStore<Edits<Record<string, string>>>(draft);
  const [text, setText] = useState(() => store.read()?.to[field]);
  if (!text) return null;

  function discard(): void {
    store.write(undefined);
    setText(undefined);
  }

  return (
    <li className="flex items-start gap-1 py-2 pr-3 pl-4">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="text-muted text-xs">Your {label} was not sent</p>
        <p className="line-clamp-6 whitespace-pre-line text-sm">{text}</p>
      </div>
      <CopyButton text={text} label={`Copy your ${label}`} />
      <IconButton icon={Trash2} label={`Discard your ${label}`} onClick={discard} />
    </li>
  );
}
