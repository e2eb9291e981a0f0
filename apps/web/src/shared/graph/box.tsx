import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import type { Tone } from '~/shared/ui/status.tsx';
import { useGraphState } from './graph-context.ts';
import { type Box, groupHeader } from './layout.ts';
import { Mark, TickBox } from './mark.tsx';
import type { GraphNode } from './node.ts';

export type BoxNode = Node<{ box: Box }, 'box'>;

const tones: Record<Tone, string> = {
  neutral: 'border-line-strong',
  mode: 'border-mode bg-linear-to-b from-mode/0 to-mode/10 ring-4 ring-mode/15',
  good: 'border-good/50',
  warn: 'border-warn/70 ring-4 ring-warn/10',
  bad: 'border-bad/70 ring-4 ring-bad/10',
};

export function BoxView({ data: { box } }: NodeProps<BoxNode>): ReactNode {
  const { nodes, selected, linkEditing } = useGraphState();
  const node = nodes.get(box.key);
  const wirable = Boolean(linkEditing && node && !node.fixed);
  return (
    <div
      className={cn(
        'group/box relative size-full border transition-[border-color,box-shadow]',
        box.kind === 'card' && ['rounded-xl', node?.frozen ? 'bg-sunken' : 'bg-raised shadow-card'],
        box.kind === 'group' && 'rounded-2xl bg-surface/70',
        box.kind === 'bundle' && 'rounded-2xl border-dashed',
        tones[node?.tone ?? 'neutral'],
        box.key === selected && 'border-mode ring-1 ring-mode',
      )}
    >
      {node && <BoxContent node={node} isGroup={box.kind === 'group'} />}
      <Port type="target" position={Position.Top} open={wirable && !node?.frozen} />
      <Port type="source" position={Position.Bottom} open={wirable} />
    </div>
  );
}

function BoxContent({ node, isGroup }: { node: GraphNode; isGroup: boolean }): ReactNode {
  const { selected, current, onSelect } = useGraphState();
  const { key, title, detail, mark, tick, frozen } = node;
  const tabIndex = key === current ? 0 : -1;
  return (
    <>
      <button
        type="button"
        data-node={key}
        tabIndex={tabIndex}
        aria-current={key === selected}
        title={title}
        onClick={() => onSelect?.(key)}
        onKeyDown={(event) => {
          if (event.key !== ' ' || !tick) return;
          event.preventDefault();
          tick.onToggle();
        }}
        style={{ height: isGroup ? groupHeader : '100%' }}
        className={cn(
          'pointer-events-auto flex w-full gap-x-3 px-3 text-left outline-offset-3 hover:bg-hover/50',
          isGroup ? 'items-center rounded-t-2xl' : 'flex-col gap-y-0.5 rounded-xl py-2.5',
        )}
      >
        <span className={cn('flex min-w-0 items-start gap-2', !isGroup && 'w-full')}>
          {tick ? <span className="size-5 shrink-0" /> : <Mark mark={mark} frozen={frozen} />}
          <span
            className={cn(
              'wrap-anywhere min-w-0 flex-1 pt-px font-medium text-sm leading-[17px]',
              isGroup ? 'line-clamp-1 font-semibold' : 'line-clamp-2',
            )}
          >
            {title}
          </span>
          {frozen && <Lock role="img" aria-label="Frozen" className="mt-1 size-3 shrink-0 text-muted" />}
        </span>
        <span
          className={cn(
            'flex gap-2 overflow-hidden whitespace-nowrap text-muted text-xs',
            isGroup ? 'ml-auto max-w-1/2 shrink-0 items-center' : 'w-full flex-1 items-end [container-type:size]',
          )}
        >
          {detail}
        </span>
      </button>
      {tick && (
        <TickBox
          tick={tick}
          title={title}
          tabIndex={tabIndex}
          className={cn('pointer-events-auto absolute left-3.5', isGroup ? 'top-3.5' : 'top-3')}
        />
      )}
    </>
  );
}

function Port({ type, position, open }: { type: 'source' | 'target'; position: Position; open: boolean }): ReactNode {
  return (
    <Handle
      type={type}
      position={position}
      isConnectable={open}
      className={cn(
        'size-2.5 rounded-full border border-mode bg-raised opacity-0 transition-opacity before:absolute before:-inset-2',
        open && 'hover:bg-mode group-hover/box:opacity-100 [&.connectingfrom]:opacity-100 [&.connectingto]:opacity-100',
      )}
    />
  );
}
