import { expect, test } from 'vitest';
import { executionPolicy, profiles, whyNotInCopy } from './index.ts';

const rule = (effect, decision) => ({ scope: 'workspace', subject: { effect }, decision });
const presetOf = ({ mode = 'chat', autonomy = 'actWithApproval', rules = [] }) => ({
  profile: profiles[mode],
  autonomy,
  rules,
  sandboxed: true,
});
const policyOf = (given) =>
  executionPolicy(presetOf(given), { kind: 'shell', code: 'own', attended: true, hosts: {}, secrets: [{}], ...given });

test.each([
  ['shell', 'chat', 'writable'],
  ['shell', 'plan', 'read-only'],
  ['shell', 'review', 'read-only'],
  ['shell', 'orchestrate', 'read-only'],
  ['pipeline-command', 'chat', 'writable'],
  ['pipeline-command', 'review', 'discarded'],
  ['merge-check', 'chat', 'discarded'],
  ['review-check', 'review', 'discarded'],
  ['mcp-server', 'chat', 'none'],
])('the worktree of a %s in %s mode is %s, whatever the autonomy', (kind, mode, access) => {
  expect(policyOf({ kind, mode, autonomy: 'actFreely' }).worktree.value).toBe(access);
});

const asks = [rule('secretAccess', 'prompt')];

test.each([
  [{}, 'all', 'shared'],
  [{ code: 'under-review' }, 'for-reviews', 'own'],
  [{ code: 'fork' }, 'none', 'own'],
  [{ kind: 'mcp-server' }, 'none', 'own'],
  [{ rules: [rule('secretAccess', 'deny')], autonomy: 'actFreely' }, 'none', 'shared'],
  [{ rules: asks }, 'all', 'shared'],
  [{ rules: asks, attended: false }, 'none', 'shared'],
  [{ rules: asks, attended: false, autonomy: 'actFreely' }, 'all', 'shared'],
])('with %j, the secrets are %s and the cache is %s', (given, secrets, cache) => {
  const policy = policyOf(given);
  expect([policy.secrets.value, policy.cache.value]).toEqual([secrets, cache]);
  expect(policy.hosts.value.holdsSecrets).toBe(secrets === 'all');
});

test('neither the autonomy nor a rule gives an MCP server a host', () => {
  const rules = [{ scope: 'workspace', subject: { host: 'example.com' }, decision: 'allow' }];
  expect(policyOf({ kind: 'mcp-server', autonomy: 'actFreely', rules }).hosts.value).toMatchObject({
    rules: [],
    actsFreely: false,
  });
});

test('only a rule that denies it stops a command in a copy', () => {
  const acts = [{ effects: ['processSpawn', 'packageInstall'] }];
  const refusal = (decision) =>
    whyNotInCopy(presetOf({ mode: 'review', rules: [rule('packageInstall', decision)] }), acts);
  expect(refusal('prompt')).toBeUndefined();
  expect(refusal('deny')).toBe('A rule of this workspace denies installing packages.');
});
