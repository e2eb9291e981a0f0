export interface Content {
  readonly text: string;
  readonly imageIds: readonly string[];
}

export interface Outgoing extends Content {
  readonly idempotencyKey: string;
  /** An earlier try may have arrived, whatever becomes of this one. */
  readonly wasTried?: true;
}

/** All that a person has written in one conversation, until the server is known to have it. */
export interface Draft extends Content {
  /** Oldest first. They go one at a time, so only the first can have reached the server. */
  readonly sending: readonly Outgoing[];
  /** A message that is back at the top of the text, but may have arrived. Sent again unchanged, it keeps its key. */
  readonly inDoubt?: Outgoing;
}

const paragraphBreak = '\n\n';

export function isBlank({ text, imageIds }: Content): boolean {
  return text.trim() === '' && imageIds.length === 0;
}

export function joinContent(parts: readonly Content[]): Content {
  const texts = parts.map(({ text }) => text).filter(Boolean);
  return { text: texts.join(paragraphBreak), imageIds: parts.flatMap(({ imageIds }) => imageIds) };
}

/** What Send sends: the message in doubt as it was, if it still stands there, and whatever else is written. */
export function messagesIn(draft: Draft, newKey: string): Outgoing[] {
  const rest = draft.inDoubt && after(draft.inDoubt, draft);
  const { text, imageIds } = rest ?? draft;
  const fresh = { text: text.trim(), imageIds, idempotencyKey: newKey };
  return [...(rest && draft.inDoubt ? [draft.inDoubt] : []), ...(isBlank(fresh) ? [] : [fresh])];
}

/** Puts what was on its way ahead of anything typed since. */
export function givenBack(draft: Draft, { mayHaveArrived }: { mayHaveArrived: boolean }): Draft {
  const { sending } = draft;
  const [first] = sending;
  if (!first) return draft;
  const inDoubt: Outgoing | undefined = mayHaveArrived || first.wasTried ? { ...first, wasTried: true } : undefined;
  return { ...joinContent([...sending, draft]), sending: [], inDoubt };
}

/** Drops a message that the server has. Text that has been edited since is a new message, and stays. */
export function withoutArrived(draft: Draft, idempotencyKey: string): Draft {
  const sending = draft.sending.filter((message) => message.idempotencyKey !== idempotencyKey);
  if (draft.inDoubt?.idempotencyKey !== idempotencyKey) return { ...draft, sending };
  const { text, imageIds } = after(draft.inDoubt, draft) ?? draft;
  return { text, imageIds, sending };
}

/** What follows a message at the top of the content. Undefined if it is not there as it was. */
function after(message: Content, content: Content): Content | undefined {
  const text = content.text.trimStart();
  const rest = text.slice(message.text.length);
  const endsThere = message.text === '' || rest.trim() === '' || rest.startsWith(paragraphBreak);
  const hasImages = message.imageIds.every((id) => content.imageIds.includes(id));
  if (!text.startsWith(message.text) || !endsThere || !hasImages) return undefined;
  return { text: rest.trimStart(), imageIds: content.imageIds.filter((id) => !message.imageIds.includes(id)) };
}
