import { Plus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Mark } from '~/shared/graph/mark.tsx';
import { IconButton } from '~/shared/ui/button.tsx';
import { Menu, MenuItem } from '~/shared/ui/menu.tsx';
import { setLink } from '../draft/edits.ts';
import type { Editor } from '../editor.ts';
import type { StudioNode } from '../nodes.tsx';
import { Part } from './parts.tsx';

interface LinksProps {
  readonly editor: Editor;
  readonly node: StudioNode;
  readonly nodes: readonly StudioNode[];
  readonly whyNot: string | undefined;
}

/** What a node waits for. It is how the keyboard rewires the graph. */
export function Links({ editor, node, nodes, whyNot }: LinksProps): ReactNode {
  const adder = useRef<HTMLButtonElement>(null);
  const others = nodes.filter((other) => other !== node && !other.fixed);
  const awaited = others.filter(({ key }) => node.dependsOn.includes(key));
  const rest = others.filter((other) => !awaited.includes(other));
  const link = (from: string, linked: boolean): boolean =>
    editor.reshape(setLink(editor.content, from, node.key, linked));

  const cannotAdd = whyNot ?? (rest.length === 0 && `There is no other ${editor.noun} to wait for.`);
  const menu = (
    <Menu align="end" trigger={<IconButton ref={adder} icon={Plus} label="Wait for another" whyNot={cannotAdd} />}>
      {rest.map(({ key, title }) => (
        <MenuItem key={key} onSelect={() => link(key, true)}>
          {title}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <Part title="Waits for" action={menu}>
      {awaited.length === 0 ? (
        <p className="text-muted text-sm">{node.parent ? 'Nothing of its own.' : 'Nothing. It can start at once.'}</p>
      ) : (
        <ul aria-label="Waits for" className="divide-y rounded-lg border">
          {awaited.map(({ key, title, mark }) => (
            <li key={key} className="flex h-9 items-center gap-2 pr-1 pl-2">
              <Mark mark={mark} />
              <button
                type="button"
                onClick={() => editor.select(key)}
                className="min-w-0 flex-1 truncate text-left text-sm hover:underline"
              >
                {title}
              </button>
              {!whyNot && (
                <IconButton
                  icon={X}
                  label={`Stop waiting for ${title}`}
                  onClick={() => link(key, false) && adder.current?.focus()}
                  className="[&>svg]:size-3.5"
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </Part>
  );
}
