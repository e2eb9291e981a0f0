import { onDemand } from '~/shared/ui/on-demand.tsx';

/** A diff of one file or several. The highlighter is large and needs a browser. */
export const Patch = onDemand('patch', async () => (await import('./highlighted-patch.tsx')).HighlightedPatch);
