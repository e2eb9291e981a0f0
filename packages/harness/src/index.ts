export { claudeCodeVersion } from './claude-code/program.ts';
export { replayLiveText } from './live-text.ts';
export { checkMcpServer } from './mcp/check-server.ts';
export { runCheck, runOperation } from './run-operation.ts';
export { runTrial } from './run-trial.ts';
export { runTurn } from './run-turn.ts';
export { type Job, realTiming, shutdown, type Timing, type WorkerContext } from './worker-context.ts';
