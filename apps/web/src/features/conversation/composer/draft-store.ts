import { delMany, getMany, setMany } from 'idb-keyval';
import { toast } from 'sonner';
import { type Draft, givenBack } from './draft.ts';
import type { Image } from './images.ts';

export interface DraftSnapshot extends Draft {
  /** Those of `imageIds` that have been loaded. */
  readonly images: readonly Image[];
}

const stores = new Map<string, DraftStore>();

/** It lives as long as the page, so a message that fails after its conversation was left still comes back. */
export function draftStoreOf(userId: string, conversationId: string): DraftStore {
  const key = `draft:${userId}:${conversationId}`;
  const store = stores.get(key) ?? new DraftStore(key);
  stores.set(key, store);
  return store;
}

/** A draft that all tabs share. Its text is in localStorage, which writes at once, and its images in IndexedDB. */
export class DraftStore {
  readonly #textKey: string;
  readonly #restKey: string;
  readonly #images = new Map<string, Image>();
  readonly #listeners = new Set<() => void>();
  #snapshot: DraftSnapshot = { text: '', imageIds: [], sending: [], images: [] };

  constructor(key: string) {
    this.#textKey = key;
    this.#restKey = `${key}:rest`;
    this.#read();
    // The page that was sending them is gone, and its answers with it.
    this.update((draft) => givenBack(draft, { mayHaveArrived: true }));
    addEventListener('storage', (event) => event.key?.startsWith(key) && this.#read());
  }

  readonly snapshot = (): DraftSnapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  update(change: (draft: Draft) => Draft): void {
    const before = this.#snapshot;
    const { text, imageIds, sending, inDoubt } = change(before);
    this.#show({ text, imageIds, sending, inDoubt });
    const used = imagesUsedBy(this.#snapshot);
    try {
      writeItem(this.#textKey, text);
      writeItem(
        this.#restKey,
        used.length > 0 || sending.length > 0 || inDoubt ? JSON.stringify({ imageIds, sending, inDoubt }) : '',
      );
    } catch {
      warnNotKept();
    }
    const unused = imagesUsedBy(before).filter((id) => !used.includes(id));
    for (const id of unused) this.#images.delete(id);
    // One that stays behind only takes room.
    if (unused.length > 0) delMany(unused).catch(() => undefined);
  }

  async attach(images: readonly Image[]): Promise<void> {
    for (const image of images) this.#images.set(image.id, image);
    await setMany(images.map((image) => [image.id, image])).catch(warnNotKept);
    this.update((draft) => ({ ...draft, imageIds: [...draft.imageIds, ...images.map(({ id }) => id)] }));
  }

  /** Without any that the browser has lost. */
  async loadImages(ids: readonly string[]): Promise<Image[]> {
    const missing = ids.filter((id) => !this.#images.has(id));
    const found = missing.length > 0 ? await getMany<Image | undefined>(missing).catch(() => []) : [];
    for (const image of found) if (image) this.#images.set(image.id, image);
    return this.#loaded(ids);
  }

  #loaded(ids: readonly string[]): Image[] {
    return ids.flatMap((id) => this.#images.get(id) ?? []);
  }

  #read(): void {
    const rest: Partial<Draft> = JSON.parse(localStorage.getItem(this.#restKey) ?? '{}');
    this.#show({ imageIds: [], sending: [], ...rest, text: localStorage.getItem(this.#textKey) ?? '' });
    void this.loadImages(imagesUsedBy(this.#snapshot)).then(() => this.#show(this.#snapshot));
  }

  #show(draft: Draft): void {
    this.#snapshot = { ...draft, images: this.#loaded(draft.imageIds) };
    for (const listener of this.#listeners) listener();
  }
}

function imagesUsedBy(draft: Draft): string[] {
  return [draft, ...draft.sending].flatMap(({ imageIds }) => imageIds);
}

function writeItem(key: string, value: string): void {
  if (value) localStorage.setItem(key, value);
  else localStorage.removeItem(key);
}

function warnNotKept(): void {
  toast.warning('This browser has no room for your draft. Send it before you leave the page.', { id: 'draft' });
}
