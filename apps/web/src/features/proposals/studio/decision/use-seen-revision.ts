import { useState } from 'react';
import type { StoredProposal } from '../../proposal.ts';

interface SeenRevision {
  readonly revision: number;
  /** Set once the proposal is no longer as it was. */
  readonly whyNot: string | undefined;
}

/** A decision is about the proposal that was on screen when its dialog opened, whatever arrives behind it. */
export function useSeenRevision(proposal: StoredProposal): SeenRevision {
  const [seen] = useState(proposal);
  return { revision: seen.revision, whyNot: whyDecided(proposal) ?? whyChanged(seen, proposal) };
}

export function whyDecided({ kind, undecided }: StoredProposal): string | undefined {
  return undecided ? undefined : `This ${kind} has been decided meanwhile. What you typed is kept, but was not sent.`;
}

function whyChanged(seen: StoredProposal, { kind, revision, approvedKeys }: StoredProposal): string | undefined {
  if (revision !== seen.revision) {
    return `This ${kind} is now at revision ${revision}, and you saw revision ${seen.revision}. Close this, and read what has changed under History. What you typed is kept.`;
  }
  if (approvedKeys.length === seen.approvedKeys.length) return undefined;
  return `A part of this ${kind} has been approved meanwhile. Close this to see what is left. What you typed is kept.`;
}
