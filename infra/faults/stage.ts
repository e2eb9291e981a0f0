import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import {
  type FakeGitHub,
  type FakeRepository,
  type Loopback,
  type ScratchRepository,
  type ScriptedModel,
  scratchRepository,
  serveOnLoopback,
  startFakeGitHub,
  startGitServer,
  startScriptedModel,
} from '../../packages/testkit/src/index.ts';
import { type Api, adminLogin, apiOf, type Server, signIn } from '../../tests/support/api.ts';
import { sampleFiles } from '../../tests/support/team.ts';
import { type Deployment, deploy } from './deployment.ts';
import { direct } from './director.ts';
import { Notes } from './notes.ts';
import { plant, type Secrets } from './secrets.ts';
import { until } from './wait.ts';

/** How long a command takes, so that faults land inside some. */
const commandMs = 400;

/** A deployment, the world around it, and a workspace that is connected to all of that. */
export interface Stage {
  readonly deployment: Deployment;
  readonly model: ScriptedModel;
  readonly github: FakeGitHub;
  readonly notes: Notes;
  /** Both web servers in turn, as behind a balancer that neither retries nor knows which is up. */
  readonly server: Server;
  /** The admin's, signed in. */
  readonly api: Api;
  /** The admin's, by API token. */
  readonly scriptApi: Api;
  readonly workspaceId: string;
  /** A private repository, for turns and orchestrations. */
  readonly project: ScratchRepository & { readonly repoId: string };
  /** A repository on GitHub, for reviews. */
  readonly remote: FakeRepository;
  readonly secrets: Secrets;
  close(): Promise<void>;
}

export async function setStage(command: string): Promise<Stage> {
  const notes = new Notes();
  const [password, secret, credential] = [madeUp(), madeUp(), madeUp()];
  const admin = { email: adminLogin.email, password };
  const variables = { DETENT_SECRET: secret, DETENT_ADMIN_EMAIL: admin.email, DETENT_ADMIN_PASSWORD: password };
  const deployment = await deploy(command, variables);
  const [model, github, source] = await Promise.all([
    startScriptedModel(),
    startFakeGitHub(),
    scratchRepository(sampleFiles),
  ]);
  const gitServer = await startGitServer({ repository: source.path, password: credential });
  const witness = await startWitness(notes);
  direct(model, notes, witness.url);
  const close = async (): Promise<void> => {
    await deployment.close();
    await Promise.all([model.close(), github.close(), gitServer.close(), witness.close()]);
  };

  try {
    for (const { url } of deployment.webs) await until(url, async () => (await fetch(`${url}/api/health`)).ok);
    const server = balancer(deployment, notes);
    const { api, cookie } = await signIn(server, admin);
    const { id: workspaceId } = await api.workspace.create.mutate({ name: 'Acme' });
    const { apiUrl, webUrl, webhookSecret, account } = github;
    const { url: baseUrl, apiKey } = model;
    await api.provider.add.mutate({ workspaceId, kind: 'anthropic', model: 'scripted', baseUrl, apiKey });
    await api.github.connect.mutate({ workspaceId, apiUrl, webUrl, webhookSecret, token: account.token });

    const remote = await github.addRepository('acme/checkout', sampleFiles);
    const [{ id: repoId }, reviewed] = await Promise.all([
      api.repo.add.mutate({ workspaceId, source: gitServer.url, credential: { password: credential } }),
      api.repo.add.mutate({ workspaceId, source: remote.url }),
    ]);
    const checkCommand = 'env && sleep 0.2';
    await api.repo.update.mutate({ repoId, checkCommand });
    await api.repo.update.mutate({ repoId: reviewed.id, checkCommand, reviewSettings: { autoPublish: true } });

    const secrets: Secrets = {
      'admin’s password': password,
      'session token': cookie.match(/session_token=(\w+)/)?.[1] ?? cookie,
      DETENT_SECRET: secret,
      'database password': deployment.databasePassword,
      'provider key': apiKey,
      'GitHub token': account.token,
      'GitHub webhook secret': webhookSecret,
      'repository credential': credential,
    };
    const repoIds = [repoId, reviewed.id];
    const planted = await plant({ server, api, workspaceId, repoIds, model, github, witnessUrl: witness.url, madeUp });
    return {
      ...{ deployment, model, github, notes, server, api, workspaceId, remote, close },
      scriptApi: apiOf(server, { authorization: `Bearer ${planted['API token']}` }),
      project: { ...source, repoId },
      secrets: { ...secrets, ...planted },
    };
  } catch (error) {
    const output = await deployment.output();
    await close();
    throw new Error(`The deployment could not be set up: ${(error as Error).message}\n${output}`, { cause: error });
  }
}

function madeUp(): string {
  return `made-up-${randomUUID()}`;
}

function balancer({ webs }: Deployment, { replies }: Notes): Server {
  let requests = 0;
  return {
    url: webs[0]?.url ?? '',
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      const { method, headers } = request;
      const body = request.body && (await request.text());
      const response = await fetch(webs[requests++ % webs.length]?.url + pathname + search, { method, headers, body });
      const reply = await response.text();
      replies.add(`${pathname} ${reply}`);
      return new Response(reply || null, response);
    },
  };
}

/** Stands for the world outside: commands call it, and so does the inbox's webhook. */
function startWitness({ commands, posts }: Notes): Promise<Loopback> {
  return serveOnLoopback(async (request, response) => {
    const task = request.url?.match(/^\/ran\/(.+)/)?.[1];
    if (task) commands.push(task);
    else posts.push(await text(request).catch(() => ''));
    setTimeout(() => response.end(), task ? commandMs : 0);
  });
}
