import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { askGit, passwordOf } from './git-backend.ts';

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
      askGit(options.repository, mount, request).then(
        ({ status, headers, body }) => response.writeHead(status, headers).end(body),
        (error) => response.writeHead(500).end(String(error)),
      );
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
