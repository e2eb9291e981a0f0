import { router } from '../trpc.ts';
import * as conversations from './conversations.ts';
import * as oversight from './oversight.ts';
import * as proposals from './proposals.ts';
import * as reviews from './reviews.ts';
import * as runs from './runs.ts';
import * as settings from './settings.ts';
import * as spaces from './spaces.ts';
import * as team from './team.ts';

export const appRouter = router({
  ...team,
  ...settings,
  ...spaces,
  ...conversations,
  ...proposals,
  ...runs,
  ...reviews,
  ...oversight,
});

export type AppRouter = typeof appRouter;
