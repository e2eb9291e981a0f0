import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Input } from '~/shared/ui/field.tsx';
import type { StudioNode } from '../nodes.tsx';

interface FinderProps {
  readonly noun: string;
  readonly nodes: readonly StudioNode[];
  readonly selected: string | undefined;
  onSelect(key: string): void;
}

/** Enter opens the next node that holds the words, and Shift+Enter the one before. */
export function Finder({ noun, nodes, selected, onSelect }: FinderProps): ReactNode {
  const [typed, setTyped] = useState('');
  const sought = typed.trim().toLowerCase();
  const found = nodes.filter(
    ({ title, description }) => sought && `${title}\n${description}`.toLowerCase().includes(sought),
  );
  const at = found.findIndex(({ key }) => key === selected);
  return (
    <div className="relative flex shrink-0 items-center border-b">
      <Search aria-hidden className="pointer-events-none absolute left-4 size-3.5 text-muted" />
      <Input
        aria-label={`Find a ${noun}`}
        placeholder={`Find a ${noun}, and press Enter`}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, shiftKey, nativeEvent }) => {
          const next = found.at((shiftKey ? Math.max(at, 0) - 1 : at + 1) % found.length);
          if (key === 'Enter' && !nativeEvent.isComposing && next) onSelect(next.key);
        }}
        className="rounded-none border-0 pr-24 pl-10 shadow-none focus-visible:-outline-offset-2"
      />
      <span role="status" className="absolute right-4 text-muted text-xs tabular-nums">
        {sought && (at < 0 ? `${found.length} found` : `${at + 1} of ${found.length}`)}
      </span>
    </div>
  );
}
