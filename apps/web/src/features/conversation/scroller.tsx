import { ArrowDown } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import { Button } from '~/shared/ui/button.tsx';

export interface ScrollerHandle {
  toBottom(): void;
}

interface ScrollerProps {
  readonly ref: Ref<ScrollerHandle>;
  /** Changes when something is put in at the top. */
  readonly start: unknown;
  readonly busy: boolean;
  readonly children: ReactNode;
}

const nearBottomPx = 48;

/** Follows the bottom for as long as the reader stays there, and otherwise keeps their place. */
export function Scroller({ ref, start, busy, children }: ScrollerProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const place = useRef({ following: true, top: 0, toEnd: 0 });
  const [away, setAway] = useState(false);

  function settle(): void {
    const view = frame.current;
    // A hidden panel has no size, and no place to keep.
    if (!view?.clientHeight) return;
    if (place.current.following) view.scrollTop = view.scrollHeight;
    const toEnd = view.scrollHeight - view.scrollTop;
    place.current = { ...place.current, top: view.scrollTop, toEnd };
    setAway(toEnd - view.clientHeight > nearBottomPx);
  }

  function follow(following: boolean): void {
    place.current.following = following;
    settle();
  }

  function onScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    const gap = scrollHeight - scrollTop - clientHeight;
    const { following, top } = place.current;
    // Content that shrinks also scrolls up, but leaves no gap.
    follow(scrollTop < top ? gap < 2 : following || gap < 2);
  }

  useImperativeHandle(ref, () => ({ toBottom: () => follow(true) }));

  useLayoutEffect(() => {
    if (frame.current) frame.current.scrollTop = frame.current.scrollHeight - place.current.toEnd;
  }, [start]);

  useEffect(() => {
    const view = frame.current;
    if (!view) return;
    const observer = new ResizeObserver(() => {
      place.current.following ||= view.scrollHeight - view.scrollTop - view.clientHeight < 2;
      settle();
    });
    // Whoever unfolds a row wants to read it, so it must not slide away.
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('[data-fold]')) place.current.following = false;
    };
    for (const element of [view, ...view.children]) observer.observe(element);
    view.addEventListener('click', onClick);
    return () => {
      observer.disconnect();
      view.removeEventListener('click', onClick);
    };
  }, []);

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={frame}
        role="log"
        aria-label="Transcript"
        aria-busy={busy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
        tabIndex={0}
        onScroll={(event) => onScroll(event.currentTarget)}
        className="relative h-full overflow-y-auto overscroll-contain -outline-offset-2"
      >
        <div className="mx-auto flex min-h-full max-w-3xl flex-col px-4 pt-2 pb-6 @lg:px-6">{children}</div>
      </div>
      {away && (
        <Button
          size="sm"
          icon={ArrowDown}
          onClick={() => follow(true)}
          className="absolute bottom-3 left-1/2 z-10 -translate-x-1/2 animate-appear rounded-full shadow-float"
        >
          Jump to latest
        </Button>
      )}
    </div>
  );
}
