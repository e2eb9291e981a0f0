import type { Outputs } from '~/client/trpc.ts';

export type Verdict = Outputs['verdict']['get'];
