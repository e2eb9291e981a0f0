import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const space = router({
  list: permitted('read', core.listSpacesInput).query(({ ctx, input }) => core.listSpaces(ctx, input)),
  get: permitted('read', core.spaceInput).query(({ ctx, input }) => core.getSpace(ctx, input)),
  create: permitted('editSpace', core.createSpaceInput).mutation(async ({ ctx, input }) =>
    core.getSpace(ctx, await core.createSpace(ctx, input)),
  ),
  inspect: permitted('read', core.inspectInput).query(({ ctx, input }) => core.inspectSpace(ctx, input)),
  rename: permitted('editSpace', core.renameSpaceInput).mutation(({ ctx, input }) => core.renameSpace(ctx, input)),
  setMode: permitted('editSpace', core.setModeInput).mutation(({ ctx, input }) => core.setMode(ctx, input)),
  setAutonomy: permitted('setAutonomy', core.setAutonomyInput).mutation(({ ctx, input }) =>
    core.setAutonomy(ctx, input),
  ),
  archive: permitted('editSpace', core.spaceInput).mutation(({ ctx, input }) => core.archiveSpace(ctx, input)),
  reopen: permitted('editSpace', core.spaceInput).mutation(({ ctx, input }) => core.reopenSpace(ctx, input)),
  suggestFiles: permitted('read', core.suggestInput).query(({ ctx, input }) => core.suggestFiles(ctx, input)),
  suggestCommands: permitted('read', core.suggestInput).query(({ ctx, input }) => core.suggestCommands(ctx, input)),
  branch: permitted('read', core.spaceInput).query(({ ctx, input }) => core.describeBranch(ctx, input)),
  changes: permitted('read', core.changesInput).query(({ ctx, input }) => core.listChanges(ctx, input)),
  fileDiff: permitted('read', core.fileDiffInput).query(({ ctx, input }) => core.fileDiff(ctx, input)),
  fileSides: permitted('read', core.fileDiffInput).query(({ ctx, input }) => core.fileSides(ctx, input)),
  fileLines: permitted('read', core.fileLinesInput).query(({ ctx, input }) => core.fileLines(ctx, input)),
  patch: permitted('read', core.changesInput).query(({ ctx, input }) => core.spacePatch(ctx, input)),
  commit: permitted('changeBranch', core.commitInput).mutation(({ ctx, input }) =>
    core.requestOperation(ctx, input.spaceId, { kind: 'commit', message: input.message }),
  ),
  push: permitted('changeBranch', core.spaceInput).mutation(({ ctx, input }) =>
    core.requestOperation(ctx, input.spaceId, { kind: 'push' }),
  ),
  pullRequest: permitted('changeBranch', core.pullRequestInput).mutation(({ ctx, input: { spaceId, ...fields } }) =>
    core.requestOperation(ctx, spaceId, { kind: 'pullRequest', ...fields }),
  ),
  update: permitted('changeBranch', core.updateInput).mutation(({ ctx, input }) =>
    core.requestOperation(ctx, input.spaceId, { kind: 'update', from: input.from }),
  ),
  restore: permitted('changeBranch', core.restoreInput).mutation(({ ctx, input }) => core.requestRestore(ctx, input)),
});

export const operation = router({
  get: permitted('read', core.operationInput).query(({ ctx, input }) => core.getOperation(ctx, input)),
  cancel: permitted('changeBranch', core.operationInput).mutation(({ ctx, input }) => core.cancelOperation(ctx, input)),
});
