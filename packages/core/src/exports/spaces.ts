export { describeEnvironment } from '../environments/describe.ts';
export {
  changesInput,
  fileDiff,
  fileDiffInput,
  fileLines,
  fileLinesInput,
  fileSides,
  listChanges,
  spacePatch,
} from '../spaces/changes.ts';
export { createSpace, createSpaceInput } from '../spaces/create.ts';
export { renameSpace, renameSpaceInput, reopenSpace, setAutonomy, setAutonomyInput } from '../spaces/edit.ts';
export { inspectInput, inspectSpace } from '../spaces/inspect.ts';
export { listRules, listRulesInput } from '../spaces/list-rules.ts';
export { describeGuardrails, probeCall, probeInput, situationInput } from '../spaces/probe.ts';
export { addRule, addRuleInput, removeRule, ruleInput } from '../spaces/rules.ts';
export { spaceInput } from '../spaces/space.ts';
export { archiveSpace } from '../turns/control.ts';
export { getSpace, listSpaces, listSpacesInput, type SpaceView } from '../turns/space-views.ts';
export { setMode, setModeInput } from '../turns/switch-mode.ts';
