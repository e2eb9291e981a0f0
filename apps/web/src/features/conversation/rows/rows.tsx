import { replaceEqualDeep } from '@tanstack/react-query';
import { memo, type ReactNode, useMemo } from 'react';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import type { Item } from '../transcript/items.ts';
import type { Stream } from '../transcript/streams.ts';
import { CallRow, ResearchRow } from './call.tsx';
import { MessageRow, messageContent } from './message.tsx';
import { CompactionRow, NoticeRow, ReasoningRow } from './notes.tsx';
import { Threaded } from './threaded.tsx';
import { ActivityRow, CancelledRow, EndRow, HeadingRow, QueuedRow } from './turn.tsx';

export function Rows({ items, stream }: { items: readonly Item[]; stream: Stream | undefined }): ReactNode {
  // React passes over an element that it has seen, so a piece of text costs little however much is loaded.
  const rows = useMemo(() => items.map((item) => <Row key={item.key} item={item} />), [items]);
  return items.map((item, at) => {
    const streams = item.kind === 'writing' || item.key === stream?.callId;
    return streams ? <Row key={item.key} item={item} streamed={stream?.text} /> : rows[at];
  });
}

interface RowProps {
  readonly item: Item;
  readonly streamed?: string;
}

/** Each projection makes new items from the same entries, so comparing them is cheap, and few rows render again. */
const Row = memo(
  function Row({ item, streamed }: RowProps): ReactNode {
    if (item.kind === 'heading') return <HeadingRow started={item.started} at={item.at} />;
    if (item.kind === 'message') {
      return <MessageRow {...messageContent(item.entry.body)} at={item.entry.createdAt} id={item.entry.id} />;
    }
    return <div className="@lg:pl-8.5">{indented(item, streamed)}</div>;
  },
  (before, after) => replaceEqualDeep(before, after) === before,
);

function indented(item: Exclude<Item, Item<'heading' | 'message'>>, streamed: string | undefined): ReactNode {
  switch (item.kind) {
    case 'text':
    case 'writing': {
      const { text, answer } = item.kind === 'text' ? item : { text: streamed ?? '' };
      return (
        <Threaded messageId={answer} text={text} copyLabel="Copy answer">
          <Markdown text={text} />
        </Threaded>
      );
    }
    case 'reasoning':
      return <ReasoningRow text={item.text} />;
    case 'call':
      return <CallRow item={item} streamed={streamed} />;
    case 'research':
      return <ResearchRow steps={item.steps} />;
    case 'notice':
      return <NoticeRow item={item} />;
    case 'compaction':
      return <CompactionRow summary={item.summary} />;
    case 'activity':
      return <ActivityRow doing={item.doing} />;
    case 'end':
      return <EndRow item={item} />;
    case 'queued':
      return <QueuedRow turn={item.turn} />;
    case 'cancelled':
      return <CancelledRow />;
  }
}
