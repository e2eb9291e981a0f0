import { type ReactNode, useState } from 'react';
import type { StoredProposal } from '~/proposals/proposal.ts';
import { Callout } from '~/ui/status.tsx';

interface Seen {
  readonly revision: number;
  /** Set once a newer revision has come. */
  readonly whyNot?: string;
  readonly warning?: ReactNode;
}

/** A decision is about the revision that was on screen when its dialog opened, whatever arrives behind it. */
export function useSeen({ kind, revision: current }: StoredProposal): Seen {
  const [revision] = useState(current);
  if (revision === current) return { revision };
  const whyNot = `This ${kind} is now at revision ${current}, and you saw revision ${revision}. Close this, and read what has changed under History.`;
  return { revision, whyNot, warning: <Callout tone="warn">{whyNot}</Callout> };
}
