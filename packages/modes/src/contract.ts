import type { CapabilityProfile } from './profiles.ts';

export const outcomes = ['delivered', 'notDelivered'] as const;
export type Outcome = (typeof outcomes)[number];

export interface ContractProgress {
  /** A call to the output verb succeeded. */
  readonly delivered: boolean;
  /** The turn was told that it need not, or may not, deliver: it left the mode, or met the cooldown. */
  readonly excused: boolean;
  readonly nudged: boolean;
}

export type Completion = { readonly nudge: string } | { readonly outcome: Outcome | null };

/** What happens when the model stops calling tools: one nudge, or the end of the turn. */
export function complete({ output }: CapabilityProfile, progress: ContractProgress): Completion {
  if (!output) return { outcome: null };
  if (progress.delivered) return { outcome: 'delivered' };
  if (progress.excused || progress.nudged) return { outcome: 'notDelivered' };
  return {
    nudge:
      `No ${output.noun} exists until a call to ${output.verb} succeeds. If you have one, submit it now. ` +
      `If no ${output.noun} is needed, it is fine to say so in one line.`,
  };
}
