import { useState } from 'react';
import { toast } from 'sonner';
import { useWorkspace } from '~/client/workspace.ts';
import { type Image, maxImages, readImage, whyNotAttach } from './images.ts';

interface Content {
  readonly text: string;
  readonly images: readonly Image[];
}

interface Draft extends Content {
  write(text: string): void;
  attach(files: readonly File[]): void;
  detach(image: Image): void;
  clear(): void;
  /** Puts back what could not be sent, ahead of anything typed since. */
  restore(content: Content): void;
}

/** What a person is writing. Its text survives a reload; images are too large for the browser's storage. */
export function useDraft(conversationId: string): Draft {
  const key = `draft:${useWorkspace().user.id}:${conversationId}`;
  const [text, setText] = useState(() => localStorage.getItem(key) ?? '');
  const [images, setImages] = useState<readonly Image[]>([]);

  function write(next: string): void {
    setText(next);
    if (next) localStorage.setItem(key, next);
    else localStorage.removeItem(key);
  }

  function add(added: readonly Image[]): void {
    setImages((all) => [...new Map([...all, ...added].map((image) => [image.url, image])).values()]);
  }

  function attach(files: readonly File[]): void {
    for (const reason of files.map(whyNotAttach).filter(Boolean)) toast.error(reason);
    const usable = files.filter((file) => !whyNotAttach(file));
    const room = Math.max(0, maxImages - images.length);
    if (usable.length > room) toast.error('A message can have five images at most.');
    Promise.all(usable.slice(0, room).map(readImage)).then(add, (error: Error) => toast.error(error.message));
  }

  return {
    text,
    images,
    write,
    attach,
    detach: (image) => setImages((all) => all.filter((each) => each !== image)),
    clear() {
      write('');
      setImages([]);
    },
    restore(content) {
      write([content.text, localStorage.getItem(key)].filter(Boolean).join('\n\n'));
      add(content.images);
    },
  };
}
