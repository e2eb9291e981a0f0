import { type Edge, EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import { curveThrough } from './geometry.ts';
import { useGraphState } from './graph-context.ts';
import type { Route } from './layout.ts';

export type LineEdge = Edge<{ route: Route }, 'line'>;

export function LineView({ data }: EdgeProps<LineEdge>): ReactNode {
  const { nodes, lit, selected, linkEditing } = useGraphState();
  const [before, end] = data?.route.points.slice(-2) ?? [];
  if (!data || !before || !end) return null;
  const { from, to, points, implied } = data.route;
  const [source, target] = [nodes.get(from), nodes.get(to)];
  const removable = linkEditing && to === selected && source && target && !target.frozen && !target.fixed;
  return (
    <>
      <g
        className={cn(
          'fill-none stroke-[1.5] transition-colors',
          source?.tone === 'good' ? 'stroke-good/60' : 'stroke-wire',
          (lit.includes(from) || lit.includes(to)) && 'stroke-mode',
        )}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path
          d={`${curveThrough([...points.slice(0, -1), { x: end.x, y: end.y - 8 }])} v6`}
          strokeDasharray={implied ? '3 5' : undefined}
        />
        <path d={`M${end.x - 3.5},${end.y - 5.5} l3.5,4 l3.5,-4`} />
      </g>
      {removable && (
        <EdgeLabelRenderer>
          {/* For the pointer. The keyboard has the same in the inspector. */}
          <button
            type="button"
            tabIndex={-1}
            aria-label={`Remove the link from ${source.title}`}
            title="Remove this link"
            onClick={() => linkEditing.disconnect(from, to)}
            style={{ left: (before.x + end.x) / 2, top: (before.y + end.y) / 2 - 4 }}
            className="nopan pointer-events-auto absolute z-10 grid size-4.5 -translate-1/2 place-items-center rounded-full border border-mode bg-raised text-mode hover:border-bad hover:text-bad"
          >
            <X aria-hidden className="size-3" />
          </button>
        </EdgeLabelRenderer>
      )}
    </>
  );
}
