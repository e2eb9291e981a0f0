import { workspaceInput } from '@detent/core/platform';
import { startTour, startTourInput, tourProgress } from '@detent/core/tour';
import { permitted, router } from '../trpc.ts';

export const tour = router({
  start: permitted('manageSettings', startTourInput).mutation(({ ctx, input }) => startTour(ctx, input)),
  get: permitted('read', workspaceInput).query(({ ctx }) => tourProgress(ctx)),
});
