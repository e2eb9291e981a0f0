import type { Outputs } from '~/shared/client/trpc.ts';

type Report = Outputs['usage']['report'];
export type Usage = Report['total'];
export type Share = Report['days'][number];

export const tokensOf = ({ inputTokens, outputTokens }: Usage): number => inputTokens + outputTokens;
