import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { call } from '../../../packages/testkit/src/index.ts';
import { provideFromNpm, provideNode } from '../../build/provide.ts';
import { type Contender, modelName } from '../contender.ts';
import { converse } from './json-lines.ts';

const version = '1.10.0';

export async function pi(): Promise<Contender> {
  const node = await provideNode('22.19');
  const script = await provideFromNpm('@earendil-works/pi-coding-agent', version, 'pi');
  return {
    name: 'pi',
    version: `${version}, on Node ${node.version}`,
    read: (_, path) => call('read', { path }),

    async start({ model, repository, home, processes }) {
      const scripted = {
        api: 'anthropic-messages',
        baseUrl: new URL(model.url).origin,
        apiKey: model.apiKey,
        models: [{ id: modelName }],
      };
      const settings = join(home, '.pi/agent');
      await mkdir(settings, { recursive: true });
      await writeFile(join(settings, 'models.json'), JSON.stringify({ providers: { scripted } }));

      return async () => {
        const program = processes.launch({
          command: [node.path, script, '--mode', 'rpc', '--provider', 'scripted', '--model', modelName],
          cwd: repository,
          env: { PATH: process.env.PATH, HOME: home, PI_OFFLINE: '1' },
        });
        return converse(program, { prompt: (message) => ({ type: 'prompt', message }), ends });
      };
    },
  };
}

function ends(event: { type: string; error?: string; message?: { errorMessage?: string } }): boolean {
  const failure = event.error ?? event.message?.errorMessage;
  if (failure) throw new Error(`A turn failed: ${failure}`);
  return event.type === 'agent_settled';
}
