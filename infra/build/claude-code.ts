import { commandFromNpm, provideFromNpm } from './provide.ts';

/** The version that the tests and the benchmark run. */
export const claudeCodeVersion = '2.1.358';

/** Where it is once it has been provided. Tests never use a copy that is on the machine. */
export const pinnedClaudeCode = commandFromNpm(claudeCodeVersion, 'claude');

export function provideClaudeCode(): Promise<string> {
  return provideFromNpm('@anthropic-ai/claude-code', claudeCodeVersion, 'claude');
}
