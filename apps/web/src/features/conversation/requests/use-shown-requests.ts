import { useState } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { useDraftStore } from '~/shared/form/drafts.ts';

export type OpenRequest = Outputs['approval']['list']['items'][number];

export interface ShownRequest extends OpenRequest {
  /** It waits no longer, and stays only for the text that this person has typed on its card. */
  readonly isClosed: boolean;
  /** Tells whether its card holds text that was not sent. */
  onDraft(hasText: boolean): void;
}

interface Listing {
  readonly open: readonly OpenRequest[];
  /** False while more may come, so that a missing request says nothing. */
  readonly isComplete: boolean;
  readonly conversationId?: string;
}

/** The open requests, oldest first, and among them those that closed while this person was typing an answer. */
export function useShownRequests({ open, isComplete, conversationId }: Listing): ShownRequest[] {
  const store = useDraftStore<OpenRequest[]>('requests');
  const [typedOn, setTypedOn] = useState(() => store.read() ?? []);

  function remember(request: OpenRequest, hasText: boolean): void {
    const all = store.read() ?? [];
    const others = all.filter(({ id }) => id !== request.id);
    const next = hasText ? [...others, request] : others;
    if (next.length !== all.length) store.write(next.length > 0 ? next : undefined);
    setTypedOn(next);
  }

  const belongsHere = (request: OpenRequest): boolean => !conversationId || request.conversationId === conversationId;
  const isOpen = (request: OpenRequest): boolean => open.some(({ id }) => id === request.id);
  const closed = isComplete ? typedOn.filter((request) => belongsHere(request) && !isOpen(request)) : [];
  return [...open, ...closed]
    .sort((one, other) => one.id.localeCompare(other.id))
    .map((request) => ({
      ...request,
      isClosed: closed.includes(request),
      onDraft: (hasText) => remember(request, hasText),
    }));
}

/** Changes whenever other buttons come to stand on the card. */
export function cardStateKey({ id, isClosed }: ShownRequest): string {
  return isClosed ? `closed:${id}` : id;
}
