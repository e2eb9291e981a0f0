import { suggestCommands, suggestFiles, suggestInput } from '@detent/core/conversations';
import * as operations from '@detent/core/operations';
import * as spaces from '@detent/core/spaces';
import { permitted, router } from '../trpc.ts';

export const space = router({
  list: permitted('read', spaces.listSpacesInput).query(({ ctx, input }) => spaces.listSpaces(ctx, input)),
  get: permitted('read', spaces.spaceInput).query(({ ctx, input }) => spaces.getSpace(ctx, input)),
  create: permitted('editSpace', spaces.createSpaceInput).mutation(async ({ ctx, input }) =>
    spaces.getSpace(ctx, await spaces.createSpace(ctx, input)),
  ),
  inspect: permitted('read', spaces.inspectInput).query(({ ctx, input }) => spaces.inspectSpace(ctx, input)),
  rename: permitted('editSpace', spaces.renameSpaceInput).mutation(({ ctx, input }) => spaces.renameSpace(ctx, input)),
  setMode: permitted('editSpace', spaces.setModeInput).mutation(({ ctx, input }) => spaces.setMode(ctx, input)),
  setAutonomy: permitted('setAutonomy', spaces.setAutonomyInput).mutation(({ ctx, input }) =>
    spaces.setAutonomy(ctx, input),
  ),
  archive: permitted('editSpace', spaces.spaceInput).mutation(({ ctx, input }) => spaces.archiveSpace(ctx, input)),
  reopen: permitted('editSpace', spaces.spaceInput).mutation(({ ctx, input }) => spaces.reopenSpace(ctx, input)),
  suggestFiles: permitted('read', suggestInput).query(({ ctx, input }) => suggestFiles(ctx, input)),
  suggestCommands: permitted('read', suggestInput).query(({ ctx, input }) => suggestCommands(ctx, input)),
  branch: permitted('read', spaces.spaceInput).query(({ ctx, input }) => operations.describeBranch(ctx, input)),
  changes: permitted('read', spaces.changesInput).query(({ ctx, input }) => spaces.listChanges(ctx, input)),
  fileDiff: permitted('read', spaces.fileDiffInput).query(({ ctx, input }) => spaces.fileDiff(ctx, input)),
  fileSides: permitted('read', spaces.fileDiffInput).query(({ ctx, input }) => spaces.fileSides(ctx, input)),
  fileLines: permitted('read', spaces.fileLinesInput).query(({ ctx, input }) => spaces.fileLines(ctx, input)),
  patch: permitted('read', spaces.changesInput).query(({ ctx, input }) => spaces.spacePatch(ctx, input)),
  commit: permitted('changeBranch', operations.commitInput).mutation(({ ctx, input }) =>
    operations.requestOperation(ctx, input.spaceId, { kind: 'commit', message: input.message }),
  ),
  push: permitted('changeBranch', spaces.spaceInput).mutation(({ ctx, input }) =>
    operations.requestOperation(ctx, input.spaceId, { kind: 'push' }),
  ),
  pullRequest: permitted('changeBranch', operations.pullRequestInput).mutation(
    ({ ctx, input: { spaceId, ...fields } }) =>
      operations.requestOperation(ctx, spaceId, { kind: 'pullRequest', ...fields }),
  ),
  update: permitted('changeBranch', operations.updateInput).mutation(({ ctx, input }) =>
    operations.requestOperation(ctx, input.spaceId, { kind: 'update', from: input.from }),
  ),
  environment: permitted('changeBranch', spaces.spaceInput).query(({ ctx, input }) =>
    spaces.describeEnvironment(ctx, input),
  ),
  resetEnvironment: permitted('changeBranch', spaces.spaceInput).mutation(({ ctx, input }) =>
    operations.requestOperation(ctx, input.spaceId, { kind: 'resetEnvironment' }),
  ),
  restore: permitted('changeBranch', operations.restoreInput).mutation(({ ctx, input }) =>
    operations.requestRestore(ctx, input),
  ),
});

export const operation = router({
  get: permitted('read', operations.operationInput).query(({ ctx, input }) => operations.getOperation(ctx, input)),
  cancel: permitted('changeBranch', operations.operationInput).mutation(({ ctx, input }) =>
    operations.cancelOperation(ctx, input),
  ),
});
