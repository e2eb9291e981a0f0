export { exportVerdicts, exportVerdictsInput } from '../verdicts/export.ts';
export { inspectVerdict, replayVerdict, verdictInput } from '../verdicts/inspect.ts';
export { listVerdicts, listVerdictsInput } from '../verdicts/list.ts';
export { trendsInput, verdictTrends } from '../verdicts/trends.ts';
