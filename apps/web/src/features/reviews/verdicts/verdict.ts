import type { Outputs } from '~/shared/client/trpc.ts';

export type Verdict = Outputs['verdict']['get'];
