/** A turn or an operation that has not ended. */
export interface Work {
  readonly status: 'queued' | 'running' | 'waiting';
  readonly needsWorktreeAlone: boolean;
  /** Turns have one. A turn that has started keeps its conversation until it ends, also while it waits. */
  readonly conversation?: { readonly id: string; readonly taken: boolean };
  /** It may not start until its sender confirms it. */
  readonly held?: boolean;
}

/**
 * Which of a space's work, given in order of arrival, can start now: one writer or any number of readers, and one
 * turn per conversation. Work that waits for a person has given up its place. A writer is never overtaken.
 */
export function startable<W extends Work>(work: readonly W[]): W[] {
  const active = work.filter(({ status }) => status === 'running');
  const taken = new Set(work.flatMap(({ conversation }) => (conversation?.taken ? [conversation.id] : [])));
  const starting: W[] = [];
  for (const next of work.filter(({ status, held }) => status === 'queued' && !held)) {
    const { conversation } = next;
    if (conversation && !conversation.taken && taken.has(conversation.id)) continue;
    if ([...active, ...starting].some((other) => other.needsWorktreeAlone || next.needsWorktreeAlone)) break;
    if (conversation) taken.add(conversation.id);
    starting.push(next);
  }
  return starting;
}
