import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { execa } from 'execa';
import { gitEnvironment } from './repository.ts';

export interface GitServer {
  readonly url: string;
  close(): Promise<void>;
}

const mount = '/team/project.git';

/** Serves a private repository on loopback, for fetch and push. Any user name goes with the password. */
export async function startGitServer(options: { repository: string; password: string }): Promise<GitServer> {
  const server = createServer((request, response) => {
    if (passwordOf(request) !== options.password) {
      response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
    } else if (!request.url?.startsWith(`${mount}/`)) {
      response.writeHead(404).end();
    } else {
      serve(options.repository, request, response).catch((error) => response.writeHead(500).end(String(error)));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${mount}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

function passwordOf({ headers }: IncomingMessage): string | undefined {
  const login = Buffer.from(headers.authorization?.replace(/^Basic /, '') ?? '', 'base64').toString();
  return /:(.*)/.exec(login)?.[1];
}

/** `git http-backend` is a CGI program: the request goes in by environment and stdin, and headers precede the body. */
async function serve(repository: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(request.url ?? '', 'http://127.0.0.1');
  const { stdout } = await execa('git', ['http-backend'], {
    input: await buffer(request),
    encoding: 'buffer',
    stripFinalNewline: false,
    extendEnv: false,
    env: {
      ...gitEnvironment,
      GIT_PROJECT_ROOT: repository,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
      REMOTE_USER: 'member',
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname.slice(mount.length),
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  const output = Buffer.from(stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
}
