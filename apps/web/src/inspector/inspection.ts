import type { Outputs } from '~/client/trpc.ts';

export type Inspection = Outputs['space']['inspect'];

/** Effects and subjects are worded to stand inside a sentence. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
