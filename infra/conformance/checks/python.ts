import { expect, test } from 'vitest';
import { addServer } from '../../../tests/support/outside.ts';
import { runInSpace, startProduct } from '../product.ts';
import { pathWith } from '../programs.ts';
import { serveSource, zipOf } from '../sources.ts';

const files = {
  '.gitignore': '.venv\n__pycache__\n',
  'requirements.txt': 'made-up-answer==1.0.0\n',
  'test_answer.py': `import unittest
from made_up_answer import answer

class Answer(unittest.TestCase):
    def test_answer(self):
        self.assertEqual(answer, 42)
`,
};

/** The package is also an MCP server, with one tool. */
const module = `import json, sys

answer = 42

def serve():
    for line in sys.stdin:
        request = json.loads(line)
        version = request.get('params', {}).get('protocolVersion')
        result = {
            'initialize': {'protocolVersion': version, 'capabilities': {'tools': {}}, 'serverInfo': {'name': 'a', 'version': '1'}},
            'tools/list': {'tools': [{'name': 'answer', 'inputSchema': {'type': 'object'}}]},
        }.get(request['method'])
        reply = {'result': result} if result else {'error': {'code': -32601, 'message': 'No such method.'}}
        if 'id' in request:
            print(json.dumps({'jsonrpc': '2.0', 'id': request['id'], **reply}), flush=True)
`;

/** Like the public index, it keeps its files on another host. */
async function serveIndex(): Promise<string> {
  const [index, store] = [await serveSource(), await serveSource()];
  const wheel = 'made_up_answer-1.0.0-py3-none-any.whl';
  const info = 'made_up_answer-1.0.0.dist-info';
  const content = await zipOf({
    'made_up_answer.py': module,
    [`${info}/entry_points.txt`]: '[console_scripts]\nmade-up-answer = made_up_answer:serve\n',
    [`${info}/METADATA`]: 'Metadata-Version: 2.1\nName: made-up-answer\nVersion: 1.0.0\n',
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${info}/RECORD`]: '',
  });
  store.pages.set(`/${wheel}`, content);
  const pageFor = (file: string): string => `<!DOCTYPE html><a href="${store.url}/${file}">${file}</a>`;
  index.pages.set('/simple/made-up-answer/', pageFor(wheel));
  index.pages.set('/simple/pip/', pageFor('pip-1.0-py3-none-any.whl'));
  return `${index.url}/simple`;
}

test('pip installs from the index in the server’s pip.conf, and from that index’s file host', async () => {
  const settings = { '.config/pip/pip.conf': `[global]\nindex-url = ${await serveIndex()}\n` };
  const team = await startProduct({ PATH: await pathWith('python3') }, settings);
  const command = 'python3 -m venv .venv && .venv/bin/pip install -r requirements.txt && .venv/bin/python -m unittest';
  expect(await runInSpace(team, files, command)).toMatch(/Ran 1 test.*OK/s);
});

test('uv installs from the index in the server’s variable', async () => {
  const team = await startProduct({ PATH: await pathWith('python3', 'uv'), UV_DEFAULT_INDEX: await serveIndex() });
  const command = 'uv venv && uv pip install -r requirements.txt && .venv/bin/python -m unittest';
  expect(await runInSpace(team, files, command)).toMatch(/Ran 1 test.*OK/s);
});

test('an MCP server fetches itself with uvx, though it was given no hosts', async () => {
  const team = await startProduct({ PATH: await pathWith('python3', 'uv'), UV_DEFAULT_INDEX: await serveIndex() });
  const address = { kind: 'stdio' as const, command: 'uvx', args: ['made-up-answer'] };
  const server = await addServer(team, { name: 'answers', address });
  expect(await server.get()).toMatchObject({ problem: null, tools: [{ name: 'answer' }] });
});
