import { Hourglass, Lock } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Mark, TickBox } from '~/shared/graph/mark.tsx';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import type { StudioNode } from '../nodes.tsx';
import { scrollIntoSight } from '../scroll.ts';

interface OutlineProps {
  readonly nodes: readonly StudioNode[];
  readonly selected: string | undefined;
  onSelect(key: string): void;
}

const arrows: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const deepestIndent = 5;
const inWords = new Intl.ListFormat('en');

/** The proposal as a document, to be read from top to bottom. */
export function Outline({ nodes, selected, onSelect }: OutlineProps): ReactNode {
  const titles = new Map(nodes.map(({ key, title }) => [key, `“${title}”`]));
  // Tab stops at one row, so that the inspector is not 200 presses away.
  const current = titles.has(selected ?? '') ? selected : nodes[0]?.key;
  return (
    <div className="size-full overflow-y-auto">
      <ol ref={useListKeys()} aria-label="Outline" className="mx-auto grid max-w-3xl grid-cols-1 gap-0.5 p-2">
        {nodes.map(({ key, title, description, dependsOn, mark, tick, frozen, fixed, facts }) => (
          <li
            key={key}
            ref={key === selected ? scrollIntoSight : undefined}
            style={{ marginLeft: 28 * Math.min(depthOf(mark), deepestIndent) }}
            className={cn('relative flex gap-2.5 rounded-lg p-2.5', key === selected ? 'bg-mode/6' : 'hover:bg-hover')}
          >
            {tick ? (
              <TickBox tick={tick} title={title} tabIndex={-1} className="relative z-10 m-0.5" />
            ) : (
              <Mark mark={mark} frozen={frozen} />
            )}
            <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
              <div className="flex items-start gap-2">
                <button
                  type="button"
                  data-row
                  data-node={key}
                  tabIndex={key === current ? 0 : -1}
                  aria-current={key === selected}
                  onClick={() => onSelect(key)}
                  onKeyDown={(event) => {
                    if (event.key !== ' ' || !tick) return move(event);
                    event.preventDefault();
                    tick.onToggle();
                  }}
                  className="wrap-anywhere min-w-0 text-left font-semibold text-sm outline-none after:absolute after:inset-0 after:rounded-lg focus-visible:after:outline-2 focus-visible:after:outline-mode"
                >
                  {title}
                </button>
                {frozen && <Lock role="img" aria-label="Frozen" className="mt-1 size-3 shrink-0 text-muted" />}
                <span className="ml-auto flex h-5 max-w-1/2 shrink-0 items-center gap-2 text-muted text-xs">
                  {facts}
                </span>
              </div>
              {dependsOn.length > 0 && (
                <p className="wrap-anywhere flex gap-1.5 text-muted text-xs">
                  <Hourglass aria-hidden className="mt-0.5 size-3 shrink-0" />
                  Waits for {fixed ? 'all the rest' : inWords.format(dependsOn.flatMap((one) => titles.get(one) ?? []))}
                </p>
              )}
              {description && (
                <div className="text-sm [&_a]:relative [&_pre]:relative">
                  <Markdown text={description} isEditable />
                </div>
              )}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

function depthOf(mark: StudioNode['mark']): number {
  return typeof mark === 'string' ? mark.split('.').length - 1 : 0;
}

function move(event: KeyboardEvent<HTMLElement>): void {
  const step = arrows[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = [...(event.currentTarget.closest('ol')?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];
  rows[rows.indexOf(event.currentTarget) + step]?.focus();
}
