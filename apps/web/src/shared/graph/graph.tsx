import type { ReactNode } from 'react';
import { onDemand } from '~/shared/ui/on-demand.tsx';
import type { GraphProps } from './node.ts';

export type { GraphNode } from './node.ts';

const Canvas = onDemand('graph', async () => (await import('./canvas.tsx')).Canvas);

/** Nodes and what they wait for, laid out to fill the parent. */
export function Graph(props: GraphProps): ReactNode {
  return (
    <div className="flex size-full">
      <Canvas {...props} />
    </div>
  );
}
