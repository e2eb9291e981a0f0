import {
  Background,
  type FinalConnectionState,
  MiniMap,
  Panel,
  ReactFlow,
  ReactFlowProvider,
  useViewportStore,
} from '@xyflow/react';
import { Minus, Plus, Scan } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { IconButton } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import type { Tone } from '~/shared/ui/status.tsx';
import { type BoxNode, BoxView } from './box.tsx';
import { directions, neighbour } from './geometry.ts';
import { GraphContext } from './graph-context.ts';
import { type Box, layOut, type Route } from './layout.ts';
import { type LineEdge, LineView } from './line.tsx';
import type { GraphProps, LinkEditing } from './node.ts';
import { useCamera } from './use-camera.ts';

const zoomStep = 1.3;
const zoomKeys: Partial<Record<string, number>> = { '+': zoomStep, '=': zoomStep, '-': 1 / zoomStep };
const mapFrom = 25;
const mapColours: Record<Tone, string> = {
  neutral: 'var(--color-wire)',
  mode: 'var(--mode)',
  good: 'var(--color-good)',
  warn: 'var(--color-warn)',
  bad: 'var(--color-bad)',
};

/** The layout places the nodes, and they handle their own focus and selection. */
const settings = {
  nodeTypes: { box: BoxView },
  edgeTypes: { line: LineView },
  nodesDraggable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  connectOnClick: false,
  zoomOnScroll: false,
  zoomOnDoubleClick: false,
  zIndexMode: 'manual',
  minZoom: 0.02,
  maxZoom: 1.6,
} as const;

export function Canvas(props: GraphProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Drawing {...props} />
    </ReactFlowProvider>
  );
}

function Drawing({ label, nodes, selected, onSelect, linkEditing }: GraphProps): ReactNode {
  // As text, so that new nodes of the same shape are not laid out again.
  const shape = JSON.stringify(nodes.map(({ key, dependsOn, parent }) => ({ key, dependsOn, parent })));
  const layout = useMemo(() => layOut(JSON.parse(shape)), [shape]);
  const flowNodes = useMemo(() => layout.boxes.map(asNode), [layout]);
  const flowEdges = useMemo(
    () => layout.routes.filter(({ implied, to }) => !implied || (linkEditing && to === selected)).map(asEdge),
    [layout, selected, linkEditing],
  );

  const stops = layout.boxes.filter(({ kind }) => kind !== 'bundle');
  const boxOf = (key: string | undefined): Box | undefined => stops.find((box) => box.key === key);
  const [focused, setFocused] = useState<string>();
  const current = boxOf(focused) ?? boxOf(selected) ?? stops[0];
  const camera = useCamera(layout, boxOf(selected));
  // In the strip above the inspector, the map would cover what it is a map of.
  const hasRoom = useViewportStore(({ height }) => height > 320);
  const graphState = {
    nodes: new Map(nodes.map((node) => [node.key, node])),
    current: current?.key,
    lit: boxOf(selected)?.lineage ?? [],
    selected,
    onSelect,
    linkEditing,
  };

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [direction, factor] = [directions[event.key], zoomKeys[event.key]];
    if (direction && current) {
      event.preventDefault();
      const next = neighbour(stops, current, direction) ?? current;
      event.currentTarget
        .querySelector<HTMLElement>(`[data-node="${CSS.escape(next.key)}"]`)
        ?.focus({ preventScroll: true });
    } else if (factor) camera.zoomBy(factor);
    else if (event.key === '0') camera.fit();
    else if (event.key === 'Escape' && selected !== undefined) onSelect?.(undefined);
  }

  return (
    <GraphContext value={graphState}>
      <ReactFlow
        {...settings}
        aria-label={label}
        aria-description="The arrow keys move between nodes, and Enter opens one."
        nodes={flowNodes}
        edges={flowEdges}
        // While all of it shows, the wheel is left to the page.
        panOnScroll={camera.roaming}
        preventScrolling={camera.roaming}
        onMove={(event) => event && camera.release()}
        onPaneClick={() => selected !== undefined && onSelect?.(undefined)}
        onConnectEnd={(event, drag) => linkEditing && drop(event, drag, linkEditing)}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => {
          const box = boxOf(target.dataset.node);
          if (!box) return;
          setFocused(box.key);
          if (target.matches(':focus-visible')) camera.reveal(box);
        }}
        className={cn('graph', !camera.ready && '*:opacity-0')}
      >
        <Background gap={20} size={1.2} />
        <Panel position="bottom-left" className="m-3 flex rounded-lg border bg-raised p-0.5 shadow-card">
          <IconButton icon={Minus} label="Zoom out" onClick={() => camera.zoomBy(1 / zoomStep)} />
          <IconButton icon={Plus} label="Zoom in" onClick={() => camera.zoomBy(zoomStep)} />
          <IconButton icon={Scan} label="Fit to view" onClick={camera.fit} />
        </Panel>
        {nodes.length >= mapFrom && hasRoom && (
          <MiniMap<BoxNode>
            pannable
            ariaLabel="Map of the whole graph"
            nodeBorderRadius={16}
            nodeColor={({ data: { box } }) => {
              const tone = box.key === selected ? 'mode' : (graphState.nodes.get(box.key)?.tone ?? 'neutral');
              if (box.kind !== 'card') return 'var(--color-hover)';
              return mapColours[tone];
            }}
            style={{ width: 144, height: 104 }}
            className="m-3 mb-6 overflow-hidden rounded-lg border shadow-card"
          />
        )}
      </ReactFlow>
    </GraphContext>
  );
}

function asNode(box: Box): BoxNode {
  const { key: id, x, y, width, height, kind } = box;
  const size = { width, height };
  // Lines run over groups and under cards.
  return {
    id,
    type: 'box',
    position: { x, y },
    ...size,
    measured: size,
    zIndex: kind === 'card' ? 2 : 0,
    data: { box },
  };
}

function asEdge(route: Route): LineEdge {
  const { from: source, to: target } = route;
  const id = JSON.stringify([source, target]);
  return { id, type: 'line', source, target, zIndex: 1, data: { route }, domAttributes: { 'aria-hidden': true } };
}

/** A line can be let go anywhere on a node, not only on its handle. */
function drop(
  event: MouseEvent | TouchEvent,
  { fromHandle, toNode }: FinalConnectionState,
  linkEditing: LinkEditing,
): void {
  const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
  const under = pointer && document.elementFromPoint(pointer.clientX, pointer.clientY);
  const other = under?.closest<HTMLElement>('[data-node]')?.dataset.node ?? toNode?.id;
  if (!fromHandle || other === undefined || other === fromHandle.nodeId) return;
  if (fromHandle.type === 'source') linkEditing.connect(fromHandle.nodeId, other);
  else linkEditing.connect(other, fromHandle.nodeId);
}
