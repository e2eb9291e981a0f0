import { useSyncExternalStore } from 'react';
import { toast } from 'sonner';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { type DraftSnapshot, type DraftStore, draftStoreOf } from './draft-store.ts';
import { type Image, maxImages, readImage, whyNotAttach } from './images.ts';

interface EditableDraft extends DraftSnapshot {
  write(text: string): void;
  attach(files: readonly File[]): void;
  detach(image: Image): void;
}

export function useConversationDraft(conversationId: string): DraftStore {
  return draftStoreOf(useWorkspace().user.id, conversationId);
}

/** What a person is writing. It survives a reload, and a visit to another page. */
export function useDraft(conversationId: string): EditableDraft {
  const store = useConversationDraft(conversationId);

  async function attach(files: readonly File[]): Promise<void> {
    for (const reason of files.map(whyNotAttach).filter(Boolean)) toast.error(reason);
    const read = await Promise.all(files.filter((file) => !whyNotAttach(file)).map(readImage));
    const { images } = store.snapshot();
    const added = read.filter((image) => [...images, ...read].find(({ url }) => url === image.url) === image);
    const room = Math.max(0, maxImages - images.length);
    if (added.length > room) toast.error('A message can have five images at most.');
    await store.attach(added.slice(0, room));
  }

  return {
    ...useSyncExternalStore(store.subscribe, store.snapshot),
    write: (text) => store.update((draft) => ({ ...draft, text })),
    attach: (files) => void attach(files).catch((error: Error) => toast.error(error.message)),
    detach: ({ id }) => store.update((draft) => ({ ...draft, imageIds: draft.imageIds.filter((each) => each !== id) })),
  };
}
