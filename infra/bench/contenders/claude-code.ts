import { call } from '../../../packages/testkit/src/index.ts';
import { provideClaudeCode, claudeCodeVersion as version } from '../../build/claude-code.ts';
import { type Contender, modelName } from '../contender.ts';
import { converse } from './json-lines.ts';

const headless = ['--print', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
const withoutLocalSettings = ['--setting-sources', '', '--strict-mcp-config'];

export async function claudeCode(): Promise<Contender> {
  const claude = await provideClaudeCode();
  return {
    name: 'Claude Code',
    version,
    read: (path) => call('Read', { file_path: path }),

    async start({ model, repository, home, processes }) {
      const env = {
        PATH: process.env.PATH,
        HOME: home,
        TMPDIR: home,
        ANTHROPIC_BASE_URL: new URL(model.url).origin,
        ANTHROPIC_API_KEY: model.apiKey,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      };
      return async () => {
        const program = processes.launch({
          command: [claude, ...headless, '--include-partial-messages', ...withoutLocalSettings, '--model', modelName],
          cwd: repository,
          env,
        });
        return converse(program, { prompt: (content) => ({ type: 'user', message: { role: 'user', content } }), ends });
      };
    },
  };
}

function ends(event: { type: string; is_error?: boolean; result?: string }): boolean {
  if (event.is_error) throw new Error(`A turn failed: ${event.result}`);
  return event.type === 'result';
}
