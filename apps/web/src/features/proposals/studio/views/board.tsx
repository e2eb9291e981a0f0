import { type ReactNode, useDeferredValue, useRef } from 'react';
import { Graph } from '~/shared/graph/graph.tsx';
import type { LinkEditing } from '~/shared/graph/node.ts';
import type { Run } from '~/shared/runs/use-run.ts';
import { setLink } from '../draft/edits.ts';
import type { Editor } from '../editor.ts';
import { Inspector } from '../inspector/inspector.tsx';
import type { StudioNode } from '../nodes.tsx';
import type { RunSlots } from '../run-slots.ts';
import { Finder } from './finder.tsx';
import { Outline } from './outline.tsx';

interface BoardProps extends Pick<RunSlots, 'StepPanel'> {
  readonly as: 'graph' | 'outline';
  readonly editor: Editor;
  readonly nodes: readonly StudioNode[];
  readonly run: Run | undefined;
}

const largeFrom = 16;

/** The nodes, and the inspector of the one that is open. */
export function Board({ as, editor, nodes, run, StepPanel }: BoardProps): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  const { content, select, reshape } = editor;
  const open = nodes.find(({ key }) => key === editor.selected);
  const isTicket = (key: string): boolean => content.tickets.some((ticket) => ticket.key === key);
  const linkEditing: LinkEditing = {
    connect: (from, to) => isTicket(from) && isTicket(to) && reshape(setLink(content, from, to, true)),
    disconnect: (from, to) => reshape(setLink(content, from, to, false)),
  };
  const shown = { nodes, selected: open?.key, onSelect: select };
  const drawn =
    as === 'graph' ? (
      <Graph label="Graph" {...shown} linkEditing={editor.whyNot ? undefined : linkEditing} />
    ) : (
      <Outline {...shown} />
    );
  const large = nodes.length >= largeFrom;
  // So that typing in the inspector does not wait for 200 cards.
  const lagging = useDeferredValue(drawn);

  function close(): void {
    select(undefined);
    // The focus would vanish with the inspector. By the next frame a deleted node is gone too.
    requestAnimationFrame(() => {
      const find = (selector: string): HTMLElement | null | undefined => board.current?.querySelector(selector);
      (find(`[data-node="${CSS.escape(open?.key ?? '')}"]`) ?? find('[data-node]'))?.focus({ preventScroll: true });
    });
  }

  return (
    <div ref={board} className="flex size-full @3xl:flex-row flex-col">
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        {large && <Finder noun={editor.noun} {...shown} />}
        <div className="min-h-0 flex-1">{large && editor.draft.unsaved ? lagging : drawn}</div>
      </div>
      {open && <Inspector editor={editor} node={open} nodes={nodes} run={run} StepPanel={StepPanel} onClose={close} />}
    </div>
  );
}
