import type { Call, Route } from './route.ts';
import { invalid, latestJobs, nextId, Rejection, type Status } from './state.ts';
import { checkRunView, jobView, repositoryView, statusView, userView, workflowRunView } from './views.ts';

type NewStatus = Pick<Status, 'state' | 'description'> & { context?: string; target_url?: string };

export const commitRoutes: Record<string, Route> = {
  'GET /repos/{owner}/{repo}': { answer: ({ repository }) => repositoryView(repository) },
  'POST /repos/{owner}/{repo}/git/refs': {
    needs: ['contents', 'write'],
    status: 201,
    async answer({ repository: { bare }, body: { ref, sha } }: Call<{ ref: string; sha: string }>) {
      if (!(await bare.resolve(sha))) throw new Rejection(422, 'Object does not exist');
      if (await bare.resolve(ref)) throw new Rejection(422, 'Reference already exists');
      await bare.git('update-ref', ref, sha);
      return { ref, object: { type: 'commit', sha } };
    },
  },
  'GET /repos/{owner}/{repo}/branches/{branch}': {
    needs: ['contents', 'read'],
    async answer({ repository, params: { branch: name = '' } }) {
      const sha = await repository.bare.resolve(`refs/heads/${name}`);
      if (!sha) throw new Rejection(404, 'Branch not found');
      const rule = repository.required.get(name);
      const contexts = rule?.by === 'protection' ? rule.names : [];
      const required_status_checks = {
        enforcement_level: contexts.length > 0 ? 'non_admins' : 'off',
        contexts,
        checks: contexts.map((context) => ({ context })),
      };
      return { name, commit: { sha }, protected: rule !== undefined, protection: { required_status_checks } };
    },
  },
  'GET /repos/{owner}/{repo}/rules/branches/{branch}': {
    answer({ repository, params, page }) {
      const rule = repository.required.get(params.branch ?? '');
      return page(rule?.by === 'ruleset' ? rule.names : []).map((context) => ({
        type: 'required_status_checks',
        parameters: { required_status_checks: [{ context }], strict_required_status_checks_policy: false },
      }));
    },
  },
  'POST /repos/{owner}/{repo}/statuses/{sha}': {
    needs: ['statuses', 'write'],
    status: 201,
    async answer({ repository, params: { sha = '' }, body }: Call<NewStatus>) {
      const { state, context = 'default', description, target_url: link } = body;
      if ((await repository.bare.resolve(sha)) !== sha) throw new Rejection(422, `No commit found for SHA: ${sha}`);
      if (/[\u{10000}-\u{10ffff}]/u.test(description ?? ''))
        throw invalid('Status', "description doesn't accept 4-byte Unicode");
      if (description && description.length > 140)
        throw invalid('Status', 'description is too long (maximum is 140 characters)');
      if (link && !/^https?:\/\//.test(link)) throw invalid('Status', 'target_url must use http(s) scheme');
      if (repository.statuses.filter((each) => each.sha === sha && each.context === context).length >= 1000) {
        throw invalid('Status', 'This SHA and context has reached the maximum number of statuses.');
      }
      const status = { id: nextId(), sha, context, state, description, link };
      repository.statuses.push(status);
      return statusView(status);
    },
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/status': {
    needs: ['statuses', 'read'],
    async answer({ repository, params: { ref = '' }, page }) {
      const sha = await repository.bare.resolve(ref);
      if (!sha) throw new Rejection(404, 'Ref not found');
      const newest = [
        ...new Map(repository.statuses.filter((each) => each.sha === sha).map((each) => [each.context, each])).values(),
      ];
      const states = newest.map(({ state }) => (state === 'error' ? 'failure' : state));
      // A commit without statuses counts as pending.
      const state = (['failure', 'pending', 'success'] as const).find((each) => states.includes(each)) ?? 'pending';
      return { sha, state, total_count: newest.length, statuses: page(newest).map(statusView) };
    },
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs': {
    needs: ['checks', 'read'],
    async answer({ repository, params: { ref = '' }, page }) {
      const sha = await repository.bare.resolve(ref);
      if (!sha) throw new Rejection(422, `No commit found for SHA: ${ref}`);
      const runs = latestJobs(repository, (run) => run.sha === sha).reverse();
      return { total_count: runs.length, check_runs: page(runs).map((run) => checkRunView(repository, run)) };
    },
  },
  'GET /repos/{owner}/{repo}/actions/runs': {
    needs: ['actions', 'read'],
    answer({ repository, query, page }) {
      const runs = repository.workflowRuns.filter(({ sha }) => (query.get('head_sha') ?? sha) === sha).reverse();
      return { total_count: runs.length, workflow_runs: page(runs).map((run) => workflowRunView(repository, run)) };
    },
  },
  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs': {
    needs: ['actions', 'read'],
    answer({ repository, params, page }) {
      const run = repository.workflowRuns.find(({ id }) => id === Number(params.run_id));
      if (!run) throw new Rejection(404, 'Not Found');
      const jobs = latestJobs(repository, (each) => each === run);
      return { total_count: jobs.length, jobs: page(jobs).map((job) => jobView(repository, job)) };
    },
  },
  'GET /repos/{owner}/{repo}/collaborators/{username}/permission': {
    answer({ repository: { writers, isPrivate }, params: { username = '' } }) {
      const ofOthers = isPrivate ? 'none' : 'read';
      const permission = writers.has(username) ? 'write' : ofOthers;
      return { permission, role_name: permission, user: userView(username) };
    },
  },
};
