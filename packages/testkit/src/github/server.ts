import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { passwordOf } from '../git-backend.ts';
import { serveOnLoopback } from '../loopback.ts';
import { type Answer, answerApi, apiPath } from './api.ts';
import { Bare, type Files } from './bare.ts';
import { type FakeRepository, fakeRepository } from './fake-repository.ts';
import { answerGit } from './smart-http.ts';
import type { Account, Permissions, Repository } from './state.ts';
import { type Trouble, troubleQueue } from './trouble.ts';
import { type Delivery, deliver } from './webhooks.ts';

interface SeenRequest {
  readonly kind: 'api' | 'git';
  readonly method: string;
  /** With its query, and without `/api/v3`. */
  readonly path: string;
  readonly token?: string;
  readonly body?: unknown;
  /** Absent until it is answered. */
  status?: number;
}

export interface FakeGitHub extends Trouble {
  readonly webUrl: string;
  readonly apiUrl: string;
  /** `detent-bot`, which may do everything. */
  readonly account: Account;
  readonly webhookSecret: string;
  readonly requests: SeenRequest[];
  /** Each request or reply that GitHub's OpenAPI description does not allow. Tests want this empty. */
  readonly refusals: string[];
  /** It may do everything but what is limited here. A fine-grained token has `checks: 'none'`. */
  addAccount(login: string, limits?: Partial<Permissions> & { repositories?: string[] }): Account;
  /** With one commit of these files on `main`, or as a copy of a scratch repository. */
  addRepository(fullName: string, source: Files | { path: string; git: unknown }): Promise<FakeRepository>;
  deliver(url: string, delivery: Delivery): Promise<Response>;
  close(): Promise<void>;
}

/** A GitHub Enterprise server on loopback, with real git repositories. */
export async function startFakeGitHub(): Promise<FakeGitHub> {
  const accounts: Account[] = [];
  const repositories = new Map<string, Repository>();
  const requests: SeenRequest[] = [];
  const refusals: string[] = [];
  const webhookSecret = `made-up-${randomUUID()}`;
  const { trouble, through } = troubleQueue();
  const find = (fullName: string): Repository | undefined => repositories.get(fullName.toLowerCase());

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/', headers } = request;
    const isApi = path.startsWith(`${apiPath}/`);
    const token = /^(?:token|bearer) (.+)/i.exec(headers.authorization ?? '')?.[1] ?? passwordOf(request);
    const account = accounts.find((each) => each.token === token);
    const body: unknown = isApi ? JSON.parse((await text(request)) || 'null') : null;
    const seen: SeenRequest = {
      kind: isApi ? 'api' : 'git',
      method,
      path: isApi ? path.slice(apiPath.length) : path,
      token,
      body,
    };
    requests.push(seen);
    const answer = await through(`${method} ${seen.path}`, () =>
      isApi
        ? answerApi({ method, url: new URL(webUrl + path), body, account }, find)
        : answerGit(request, account, find),
    );
    seen.status = answer?.status;
    if (answer) send(response, answer);
    else response.destroy();
  }

  const { url: webUrl, close } = await serveOnLoopback((request, response) => {
    serve(request, response).catch(({ message }: Error) => {
      // A client that is killed in the middle of a request has broken no rule.
      if (!request.errored) refusals.push(`${request.method} ${request.url}: ${message}`);
      send(response, { status: 400, body: { message } });
    });
  });

  const addAccount: FakeGitHub['addAccount'] = (login, { repositories, ...limits } = {}) => {
    const permissions: Permissions = {
      contents: 'write',
      pulls: 'write',
      statuses: 'write',
      checks: 'read',
      actions: 'read',
      ...limits,
    };
    const account = { login, token: `made-up-${randomUUID()}`, permissions, repositories };
    accounts.push(account);
    return account;
  };

  return {
    ...trouble,
    webUrl,
    apiUrl: webUrl + apiPath,
    account: addAccount('detent-bot'),
    webhookSecret,
    requests,
    refusals,
    addAccount,
    async addRepository(fullName, source) {
      const isCopy = typeof source.git === 'function';
      const bare = await Bare.create(isCopy ? String(source.path) : undefined);
      if (!isCopy) await bare.commit('refs/heads/main', undefined, source as Files, 'First commit');
      const defaultBranch = await bare.git('symbolic-ref', '--short', 'HEAD');
      const url = `${webUrl}/${fullName}`;
      const repository: Repository = {
        fullName,
        url,
        defaultBranch,
        bare,
        pulls: [],
        statuses: [],
        checkRuns: [],
        workflowRuns: [],
        writers: new Set(),
        isPrivate: true,
        required: new Map(),
      };
      repositories.set(fullName.toLowerCase(), repository);
      return fakeRepository(repository, webhookSecret);
    },
    deliver,
    close,
  };
}

function send(response: ServerResponse, { status, headers, body }: Answer): void {
  const isJson = typeof body !== 'string' && !Buffer.isBuffer(body);
  response.setHeader('content-type', isJson ? 'application/json; charset=utf-8' : 'text/plain');
  response.writeHead(status, headers).end(isJson ? JSON.stringify(body) : body);
}
