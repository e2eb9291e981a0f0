import { Lock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Mark } from '~/shared/graph/mark.tsx';
import type { Run } from '~/shared/runs/use-run.ts';
import { IconButton } from '~/shared/ui/button.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { NodeComments } from '../comments/comments.tsx';
import type { Editor } from '../editor.ts';
import type { StudioNode } from '../nodes.tsx';
import type { RunSlots } from '../run-slots.ts';
import { scrollIntoSight } from '../scroll.ts';
import { SynthesisFields } from './synthesis-fields.tsx';
import { TicketFields, TicketTitle } from './ticket-fields.tsx';

interface InspectorProps extends Pick<RunSlots, 'StepPanel'> {
  readonly editor: Editor;
  readonly node: StudioNode;
  readonly nodes: readonly StudioNode[];
  readonly run: Run | undefined;
  onClose(): void;
}

/** One node in full: under the graph where the tab is narrow, and beside it where it is wide. */
export function Inspector({ editor, node, nodes, run, StepPanel, onClose }: InspectorProps): ReactNode {
  const { content, proposal, noun } = editor;
  const ticket = content.tickets.find(({ key }) => key === node.key);
  const step = run?.steps.find(({ key, body }) => (ticket ? key === ticket.key : body === 'synthesis'));
  const isSaved = proposal.content.tickets.some(({ key }) => key === node.key);
  return (
    <section
      ref={scrollIntoSight}
      aria-label="Inspector"
      // Escape in a menu or a dialog arrives through its portal, and is for that alone.
      onKeyDown={({ key, target, currentTarget }) =>
        key === 'Escape' && target instanceof Node && currentTarget.contains(target) && onClose()
      }
      className="flex @3xl:h-auto h-3/5 @3xl:w-[clamp(20rem,34%,30rem)] shrink-0 flex-col border-t @3xl:border-t-0 @3xl:border-l bg-surface"
    >
      <div className="flex items-start gap-2.5 border-b py-2 pr-3 pl-4">
        <span className="mt-1">
          <Mark mark={node.mark} frozen={node.frozen} />
        </span>
        <div className="min-w-0 flex-1">
          {ticket ? (
            <TicketTitle key={node.key} editor={editor} ticket={ticket} />
          ) : (
            <h3 className="py-1 font-semibold text-sm">{node.title}</h3>
          )}
        </div>
        <IconButton icon={X} label="Close the inspector" onClick={onClose} />
      </div>
      <div
        key={node.key}
        className="relative grid min-h-0 flex-1 grid-cols-1 content-start gap-3 overflow-y-auto p-4 pt-2"
      >
        {run && step && (
          <div className="border-b pt-2 pb-4">
            <StepPanel run={run} step={step} />
          </div>
        )}
        {node.frozen && (
          <Callout icon={Lock} className="first:mt-2">
            This {noun} is approved, so it can no longer change.
          </Callout>
        )}
        {ticket ? (
          <TicketFields editor={editor} ticket={ticket} node={node} nodes={nodes} onClose={onClose} />
        ) : (
          <SynthesisFields editor={editor} />
        )}
        {isSaved && (
          <div className="mt-1 border-t pt-3 empty:hidden">
            <NodeComments proposal={proposal} nodeKey={node.key} />
          </div>
        )}
      </div>
    </section>
  );
}
