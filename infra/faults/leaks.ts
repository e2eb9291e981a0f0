import type { Api } from '../../tests/support/api.ts';
import type { Stage } from './stage.ts';

/** The one reply that may show a secret: that which makes it. */
const madeBy: Record<string, string> = {
  'API token': '/api/trpc/token.create',
  invitation: '/api/trpc/member.invite',
  'session token': '/api/auth/sign-in/email',
};

export async function leaks({ deployment, api, workspaceId, notes, model, github, secrets }: Stage): Promise<string[]> {
  await readSettings(api, workspaceId);
  const [output, dump] = [await deployment.output(), deployment.dump()];
  const prompts = model.requests.map(({ body }) => JSON.stringify(body));
  const posts = [...notes.posts, JSON.stringify(github.requests.map(({ body }) => body))];

  return Object.entries(secrets).flatMap(([kind, secret]) => {
    const places = {
      'a process’s output': [output],
      'a reply': [...notes.replies].filter((reply) => !reply.startsWith(`${madeBy[kind]} `)),
      'a prompt': prompts,
      'a post to GitHub or the inbox’s webhook': posts,
      // A session is looked up by its token, which opens nothing without a signature made with DETENT_SECRET.
      'the database dump': kind === 'session token' ? [] : [dump],
    };
    const forms = formsOf(secret);
    return Object.entries(places)
      .filter(([, texts]) => texts.some((text) => forms.some((form) => text.includes(form))))
      .map(([place]) => `The ${kind} is in ${place}`);
  });
}

/** Asks for all that Settings shows, so that the replies can be searched. */
async function readSettings(api: Api, workspaceId: string): Promise<void> {
  const { provider, agent, mcpServer, member, invitation, token, audit, workspace, github, webhook } = api;
  const lists = [provider.list, agent.list, mcpServer.list, member.list, invitation.list, token.list, token.listAll];
  for (const each of [...lists, audit.list, workspace.get, workspace.workers, github.get, webhook.get]) {
    await each.query({ workspaceId });
  }
  await audit.export.query({ workspaceId, format: 'csv' });
  for (const { id: repoId } of (await api.repo.list.query({ workspaceId })).items) {
    await Promise.all([api.repo.get.query({ repoId }), api.secret.list.query({ repoId })]);
  }
}

/** As it is, as a dump shows bytes, and inside base64 at any offset, as in a Basic header. */
function formsOf(secret: string): string[] {
  const base64 = [0, 1, 2].map((offset) => Buffer.from(secret.slice(offset)).toString('base64').slice(0, -4));
  return [secret, Buffer.from(secret).toString('hex'), ...base64];
}
