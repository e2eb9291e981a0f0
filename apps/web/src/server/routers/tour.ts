import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const tour = router({
  start: permitted('manageSettings', core.startTourInput).mutation(({ ctx, input }) => core.startTour(ctx, input)),
  get: permitted('read', core.workspaceInput).query(({ ctx }) => core.tourProgress(ctx)),
});
