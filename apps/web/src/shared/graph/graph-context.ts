import { createContext, use } from 'react';
import type { GraphNode, GraphProps } from './node.ts';

/** What changes without moving anything. It reaches the boxes and lines past React Flow, which sees only the layout. */
interface GraphState extends Pick<GraphProps, 'selected' | 'onSelect' | 'linkEditing'> {
  readonly nodes: ReadonlyMap<string, GraphNode>;
  /** The one node that Tab stops at. */
  readonly current: string | undefined;
  /** The selected node and the boxes around it, whose links are its links too. */
  readonly lit: readonly string[];
}

export const GraphContext = createContext<GraphState>({ nodes: new Map(), current: undefined, lit: [] });

export function useGraphState(): GraphState {
  return use(GraphContext);
}
