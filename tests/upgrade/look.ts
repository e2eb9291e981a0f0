import type { Api } from '../support/api.ts';

const pick = (row: object, keys: string) => Object.fromEntries(keys.split(' ').map((key) => [key, row[key]]));
const each = ({ items }: { items: object[] }, keys: string) => items.map((item) => pick(item, keys));

/**
 * What an admin sees of a workspace. The release that wrote a fixture answered this once, and every later one must
 * answer the same. When a procedure changes its shape, change how this reads it, and never the fixture.
 */
export async function look(api: Api, workspaceId: string) {
  const all = { workspaceId, limit: 100 };
  const repos = await api.repo.list.query(all);
  const spaces = await api.space.list.query(all);
  const reviews = await api.review.list.query(all);
  const runs = await api.run.list.query(all);
  return {
    workspace: pick(await api.workspace.get.query({ workspaceId }), 'name allowedHosts monthlyCeilingMicros'),
    members: each(await api.member.list.query(all), 'id role'),
    invitations: each(await api.invitation.list.query(all), 'email role'),
    tokens: each(await api.token.listAll.query(all), 'name expired'),
    providers: each(await api.provider.list.query(all), 'model hasKey price priceKnown'),
    agents: each(await api.agent.list.query(all), 'id name'),
    repos: each(repos, 'name hasCredential checkCommand reviewSettings'),
    secrets: each(await api.secret.list.query({ repoId: repos.items[0].id }), 'kind name'),
    mcpServers: each(await api.mcpServer.list.query(all), 'name address secretNames'),
    github: pick((await api.github.get.query({ workspaceId })).connection, 'login hasWebhookSecret'),
    rules: each(await api.rule.list.query(all), 'id decision spaceId'),
    tickets: each(await api.ticket.list.query(all), 'title status'),
    pipelines: await Promise.all(
      (await api.pipeline.list.query(all)).items.map(async ({ id }) =>
        pick(await api.pipeline.get.query({ pipelineId: id }), 'name nodes'),
      ),
    ),
    questions: each(await api.question.list.query(all), 'id spaceId'),
    approvals: each(await api.approval.list.query(all), 'id kind spaceId'),
    spaces: await Promise.all(spaces.items.map(({ id }) => lookAtSpace(api, id))),
    runs: await Promise.all(runs.items.map(({ id }) => lookAtRun(api, id))),
    reviews: await Promise.all(reviews.items.map(({ spaceId }) => lookAtReview(api, spaceId))),
    verdicts: each(await api.verdict.list.query(all), 'id outcome headSha'),
    usage: pick(
      (await api.usage.report.query({ workspaceId, timeZone: 'UTC' })).total,
      'requests inputTokens outputTokens knownMicros',
    ),
    audit: each(await api.audit.list.query(all), 'id action'),
  };
}

async function lookAtSpace(api: Api, spaceId: string) {
  const space = await api.space.get.query({ spaceId });
  const { items } = await api.conversation.entries.query({ conversationId: space.conversationId, limit: 500 });
  const proposals = await api.proposal.list.query({ spaceId });
  return {
    ...pick(space, 'id name mode autonomy'),
    patch: (await api.space.patch.query({ spaceId })).patch,
    entries: items.map(({ body }) => pick(body, 'kind text status')),
    proposals: await Promise.all(
      proposals.items.map(async ({ id: proposalId }) => ({
        ...pick(await api.proposal.get.query({ proposalId }), 'revision status content'),
        comments: each(await api.proposal.comments.query({ proposalId }), 'nodeKey text'),
      })),
    ),
  };
}

async function lookAtRun(api: Api, runId: string) {
  const run = await api.pipeline.getRun.query({ runId });
  return { ...pick(run, 'id status'), steps: run.steps.map((step) => pick(step, 'key status')) };
}

async function lookAtReview(api: Api, spaceId: string) {
  const { verdict, findings, axes } = await api.review.get.query({ spaceId });
  return {
    spaceId,
    verdict: pick(verdict, 'id outcome headSha stale'),
    findings: findings.map((finding) => pick(finding, 'id priority status title body anchor suggestion')),
    axes: axes.map((axis) => pick(axis, 'name state gated')),
  };
}
