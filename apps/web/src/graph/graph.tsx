import dynamic from 'next/dynamic';
import type { ComponentType } from 'react';
import { Loading } from '~/ui/states.tsx';
import type { GraphProps } from './node.ts';

export type { GraphNode } from './node.ts';

/** Nodes and what they wait for, laid out to fill the parent. It is large and needs a browser, so it loads on first use. */
export const Graph: ComponentType<GraphProps> = dynamic(async () => (await import('./canvas.tsx')).Canvas, {
  ssr: false,
  loading: () => (
    <div className="flex size-full">
      <Loading />
    </div>
  ),
});
