import dynamic from 'next/dynamic';
import type { ComponentType } from 'react';
import { Loading } from '~/ui/states.tsx';
import type { PatchProps } from './notes.tsx';

/** A diff of one file or several. The highlighter is large and needs a browser, so it loads on first use. */
export const Patch: ComponentType<PatchProps> = dynamic(
  async () => (await import('./highlighted-patch.tsx')).HighlightedPatch,
  { ssr: false, loading: () => <Loading /> },
);

/** For a page that is sure to show a diff, so that the highlighter loads while the diff is fetched. */
export function preloadPatch(): void {
  // If it fails, `Patch` tries again and shows the error.
  import('./highlighted-patch.tsx').catch(() => undefined);
}
