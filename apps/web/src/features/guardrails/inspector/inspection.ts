import type { Outputs } from '~/shared/client/trpc.ts';

export type Inspection = Outputs['space']['inspect'];
