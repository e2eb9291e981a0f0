import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import { createContext, type ReactNode, useEffect, useState } from 'react';
import { NewSpaceDialog } from '~/features/spaces/new-space.tsx';
import { isTyping } from '~/shared/ui/list-keys.ts';

const loadPalette = async (): Promise<typeof import('./palette.tsx').Palette> =>
  (await import('./palette.tsx')).Palette;
const Palette = dynamic(loadPalette);
const ShortcutHelp = dynamic(async () => (await import('./shortcut-help.tsx')).ShortcutHelp);
const NewReviewDialog = dynamic(async () => (await import('~/features/reviews/new-review.tsx')).NewReviewDialog);

export type Overlay = 'palette' | 'help' | 'newSpace' | 'newReview';

export const OpenOverlay = createContext<(overlay: Overlay) => void>(() => undefined);

/** The keys that work on every page, and what they open. */
export function Keyboard({ children }: { children: ReactNode }): ReactNode {
  const [overlay, setOverlay] = useState<Overlay>();
  const close = (): void => setOverlay(undefined);
  const pathname = usePathname();
  const [seenAt, setSeenAt] = useState(pathname);
  if (seenAt !== pathname) {
    setSeenAt(pathname);
    // A link in a dialog has been followed. The palette stays: it may have been opened while the page was on its way.
    if (overlay !== 'palette') close();
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
      if ((ctrlKey || metaKey) && !altKey && !shiftKey && key?.toLowerCase() === 'k') {
        event.preventDefault();
        // Over another dialog, a choice would throw away what was typed there.
        if (document.querySelector('[role=dialog]')) setOverlay((open) => (open === 'palette' ? undefined : open));
        else setOverlay('palette');
      } else if (key === '?' && !metaKey && !isTyping()) setOverlay('help');
    }
    // Fetched once the page has settled, so that the first keys after Ctrl+K are not lost.
    const preload = setTimeout(() => loadPalette().catch(() => undefined), 2000);
    document.addEventListener('keydown', onKey);
    return () => {
      clearTimeout(preload);
      document.removeEventListener('keydown', onKey);
    };
  }, []);

  return (
    <OpenOverlay value={setOverlay}>
      {children}
      {overlay === 'palette' && <Palette onOpen={setOverlay} onClose={close} />}
      {overlay === 'help' && <ShortcutHelp onClose={close} />}
      {overlay === 'newSpace' && <NewSpaceDialog onClose={close} />}
      {overlay === 'newReview' && <NewReviewDialog onClose={close} />}
    </OpenOverlay>
  );
}
