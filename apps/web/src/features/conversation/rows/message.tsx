import { describeUnknownCommand, type Message } from '@detent/transcript';
import type { ReactNode } from 'react';
import { TypedText } from '~/shared/markdown/typed-text.tsx';
import { Avatar } from '~/shared/ui/avatar.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { Threaded } from './threaded.tsx';

interface MessageContent {
  readonly name: string;
  readonly text: string;
  /** Their addresses. */
  readonly images: readonly string[];
  readonly unknownCommand?: string;
}

export function messageContent({ author, text, images = [], unknownCommand }: Message): MessageContent {
  return { name: author.name, text, unknownCommand, images: images.map(({ id }) => `/api/images/${id}`) };
}

/** A message has no `id` and no time until the server has stored it. */
export function MessageRow({
  name,
  text,
  images,
  unknownCommand,
  id,
  at,
}: MessageContent & { id?: string; at?: string }): ReactNode {
  return (
    <article aria-label={`Message from ${name}`} className="mt-5">
      <header className="flex items-center gap-2.5">
        <Avatar name={name} />
        <span className="truncate font-semibold text-sm">{name}</span>
        {at ? <Time at={at} /> : <span className="text-muted text-xs">Sending…</span>}
      </header>
      <div className="@lg:pl-8.5">
        <Threaded messageId={id} text={text} copyLabel="Copy message">
          <TypedText text={text} />
          {unknownCommand && <p className="mt-1 text-muted text-xs">{describeUnknownCommand(unknownCommand)}</p>}
          {images.length > 0 && (
            <div className="mt-2 flex flex-wrap gap-2">
              {images.map((src, at) => (
                <a key={src} href={src} target="_blank" rel="noreferrer" className="rounded-lg">
                  <img
                    src={src}
                    alt={`Attachment ${at + 1}`}
                    loading="lazy"
                    className="h-32 min-w-16 max-w-64 rounded-lg border bg-sunken object-scale-down"
                  />
                </a>
              ))}
            </div>
          )}
        </Threaded>
      </div>
    </article>
  );
}
