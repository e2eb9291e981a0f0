import type { Json } from '@detent/transcript';
import type { ReactNode } from 'react';
import { revealInvisible } from './invisible-characters.ts';

/** Deeper values would be indented out of sight. */
const maxDepth = 4;

/** What a model gives an MCP tool, whole: each name with its value. */
export function Arguments({ input }: { input: Json }): ReactNode {
  return (
    <figure
      aria-label="Arguments"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="wrap-anywhere max-h-96 overflow-y-auto rounded-lg border bg-sunken px-3 py-2 text-sm"
    >
      <Value value={input} depth={0} />
    </figure>
  );
}

function Value({ value, depth }: { value: Json | undefined; depth: number }): ReactNode {
  if (value === '' || (typeof value === 'object' && value !== null && Object.keys(value).length === 0)) {
    return <span className="text-muted italic">{depth > 0 ? 'Empty' : 'No arguments'}</span>;
  }
  if (typeof value === 'string') return <p className="whitespace-pre-wrap">{revealInvisible(value)}</p>;
  if (typeof value !== 'object' || value === null || depth >= maxDepth) {
    return <code className="text-xs">{revealInvisible(JSON.stringify(value))}</code>;
  }
  if (Array.isArray(value)) {
    return (
      <ul className="grid list-disc grid-cols-1 gap-0.5 pl-4 marker:text-muted">
        {value.map((item, at) => (
          <li key={at}>
            <Value value={item} depth={depth + 1} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1">
      {Object.entries(value).map(([name, inner]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{revealInvisible(name)}</dt>
          <dd>
            <Value value={inner} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
