export { describeBranch } from '../operations/branch.ts';
export {
  type AskedOperation,
  cancelOperation,
  commitInput,
  getOperation,
  operationInput,
  pullRequestInput,
  requestOperation,
  requestRestore,
  restoreInput,
  updateInput,
} from '../operations/request.ts';
