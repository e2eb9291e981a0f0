import { type ReactNode, useSyncExternalStore } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';

const tooNarrowForBoth = '(width < 64rem)';

/** Whether a side tab would cover the conversation. */
export function isNarrow(): boolean {
  return matchMedia(tooNarrowForBoth).matches;
}

interface SplitProps {
  readonly side: ReactNode;
  /** `side` covers the page even where there is room for both. */
  readonly wide?: boolean;
  /** `side` is what people come for, so it starts with most of the room. */
  readonly leads?: boolean;
  readonly children: ReactNode;
}

/** `children` keep their place in the tree and their state, whether `side` is beside them, over them or absent. */
export function Split({ side, wide, leads, children }: SplitProps): ReactNode {
  const narrow = useSyncExternalStore(onWidthChange, isNarrow);
  const beside = Boolean(side) && !narrow;
  const over = Boolean(side) && narrow;
  const covered = over || (beside && wide);
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: leads ? 'review' : 'space',
    panelIds: beside ? ['conversation', 'side'] : ['conversation'],
    onlySaveAfterUserInteractions: true,
  });
  return (
    <div className="relative min-h-0 flex-1">
      <Group
        defaultLayout={defaultLayout}
        onLayoutChanged={onLayoutChanged}
        disabled={covered}
        className={covered ? 'invisible' : undefined}
      >
        <Panel id="conversation" minSize={360} className="flex flex-col">
          {children}
        </Panel>
        {beside && (
          <>
            <Separator
              aria-label="Resize the side tab"
              className="w-px bg-line outline-none transition-colors focus-visible:bg-mode focus-visible:ring-1 focus-visible:ring-mode data-[separator=active]:bg-mode data-[separator=hover]:bg-muted"
            />
            <Panel id="side" minSize={360} defaultSize={leads ? '68%' : '50%'}>
              <div className={wide ? 'visible absolute inset-0' : 'h-full'}>{side}</div>
            </Panel>
          </>
        )}
      </Group>
      {over && <div className="absolute inset-0">{side}</div>}
    </div>
  );
}

function onWidthChange(notify: () => void): () => void {
  const media = matchMedia(tooNarrowForBoth);
  media.addEventListener('change', notify);
  return () => media.removeEventListener('change', notify);
}
