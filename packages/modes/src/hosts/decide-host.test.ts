import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  autonomies,
  decideHost,
  decisions,
  explainHost,
  forwardedPorts,
  guard,
  hostPolicy,
  hostRulesToRemember,
  parseHostSubject,
  profiles,
  refuseAddress,
  refuseUnresolved,
  rulesToRemember,
  scopes,
} from '../index.ts';

const presetOf = (rules = [], autonomy = 'actWithApproval') => ({
  profile: profiles.chat,
  autonomy,
  rules,
  sandboxed: true,
});
const policyOf = ({ rules, autonomy, ...facts } = {}) =>
  hostPolicy(presetOf(rules, autonomy), {
    gitHost: 'https://ada:made-up@git.example/team/app.git',
    packageSources: ['https://packages.example/a', 'https://packages.example/b', 'file:///vendor'],
    holdsSecrets: false,
    attended: true,
    ...facts,
  });
const to = (host) => ({ hostname: host.replace(/:\d+$/, ''), port: Number(host.split(':').at(-1)) });
const onHost = (decision, host, scope = 'workspace', more = {}) => ({ scope, decision, subject: { host }, ...more });
const onNetwork = (decision, scope = 'workspace') => ({ scope, decision, subject: { effect: 'networkEgress' } });
const freely = { autonomy: 'actFreely' };
const byMember = { role: 'member', remembered: true };

test.each([
  ['git.example:443', {}, 'allow git-host'],
  ['GIT.Example.:443', {}, 'allow git-host'],
  ['git.example:22', {}, 'prompt new-host'],
  ['git.example:22', { gitHost: 'ssh://git@Git.example/team/app.git' }, 'allow git-host'],
  ['git.example:22', { gitHost: 'git@Git.example:team/app.git' }, 'allow git-host'],
  ['git.example:443', { gitHost: 'git.example:app.git' }, 'allow git-host'],
  ['127.0.0.1:443', { gitHost: 'ssh://git@127.0.0.1:2222/app.git' }, 'deny loopback'],
  ['packages.example:443', {}, 'allow package-source'],
  ['a.packages.example:443', {}, 'prompt new-host'],
  ['BÜCHER.example:443', { listed: ['xn--bcher-kva.example'] }, 'allow listed'],
  ['a.b.example:8443', { listed: ['*.b.example'] }, 'allow listed'],
  ['new.example:443', { granted: [to('new.example:443')] }, 'allow granted'],
  ['new.example:80', { granted: [to('new.example:443')] }, 'allow granted'],
  ['new.example:8443', { granted: [to('new.example:443')] }, 'prompt new-host'],
  ['git.example:80', {}, 'allow git-host'],
  ['new.example:443', freely, 'allow act-freely'],
  ['new.example:443', { ...freely, holdsSecrets: true }, 'prompt holds-secrets'],
  ['new.example:443', { ...freely, holdsSecrets: true, attended: false }, 'deny unattended'],
  ['new.example:443', { rules: [onNetwork('allow')] }, 'prompt new-host'],
  ['git.example:443', { rules: [onNetwork('deny')] }, 'deny no-network'],
  ['git.example:443', { rules: [onNetwork('prompt')] }, 'prompt rule'],
  ['git.example:443', { rules: [onNetwork('prompt'), onNetwork('allow', 'space')] }, 'allow git-host'],
  ['git.example:443', { rules: [onNetwork('prompt')], ...freely, holdsSecrets: true }, 'allow act-freely'],
  ['git.example:443', { rules: [onHost('deny', '*.example')] }, 'deny rule'],
  [
    'new.example:443',
    { rules: [onHost('allow', 'new.example', 'repository'), onNetwork('allow', 'space')] },
    'allow rule',
  ],
  [
    'new.example:443',
    { rules: [onHost('allow', 'new.example', 'repository'), onHost('prompt', '*.example')] },
    'allow rule',
  ],
  [
    'new.example:443',
    { rules: [onHost('allow', 'new.example', 'repository'), onNetwork('prompt', 'agent')] },
    'prompt rule',
  ],
  [
    'new.example:443',
    { rules: [onHost('allow', 'new.example', 'repository', byMember), onNetwork('prompt')] },
    'prompt rule',
  ],
  ['127.0.0.1:5432', { listed: ['127.0.0.1', '127.0.0.0/8', 'localhost'] }, 'deny loopback'],
  ['127.0.0.1:5432', { listed: ['localhost:5432'] }, 'allow listed'],
  ['localhost:5432', { listed: ['127.0.0.1:5432'] }, 'allow listed'],
  ['127.0.0.2:5432', { listed: ['127.0.0.1:5432'] }, 'deny loopback'],
  ['127.0.0.1:4873', { mirrors: ['http://127.0.0.1:4873/npm'] }, 'allow mirror'],
  ['127.0.0.1:4874', { mirrors: ['http://127.0.0.1:4873/npm'] }, 'deny loopback'],
  ['127.0.0.1:4873', { packageSources: ['http://127.0.0.1:4873'] }, 'deny loopback'],
  ['10.1.2.3:80', { listed: ['10.0.0.0/8'] }, 'allow listed'],
  ['0.0.0.0:80', { listed: ['0.0.0.0:80', '0.0.0.0/0'] }, 'deny unusable'],
  ['a..example:443', freely, 'deny malformed'],
  ['git.example@new.example:443', freely, 'deny malformed'],
  ['new.example:1:443', freely, 'deny malformed'],
  ['new.example:0', freely, 'deny malformed'],
])('%s with %j: %s', (host, facts, expected) => {
  const { decision, by } = decideHost(policyOf(facts), to(host));
  expect(`${decision} ${by}`).toBe(expected);
});

test.each([
  ...['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '127.0.0.1.', '１２７.0.0.1'].map((name) => [name, 'loopback']),
  ...['LOCALHOST.', 'app.localhost', '::1', '[0:0::1]', '[::ffff:7f00:1]'].map((name) => [name, 'loopback']),
  ...['100.64.0.1', '[fd00::1]', '[64:ff9b::a00:1]', '[2002:a00:1::]', '[::a00:1]'].map((name) => [name, 'private']),
  ...['169.254.169.254', '[fe80::1]', '[fd00:ec2::254]', '168.63.129.16'].map((name) => [name, 'link-local']),
  ...['0', '[::]', '224.0.0.1'].map((name) => [name, 'unusable']),
])('%s is closed as %s, even under Act freely', (hostname, by) => {
  expect(decideHost(policyOf(freely), { hostname, port: 80 })).toEqual({ decision: 'deny', by });
});

test.each([
  ['packages.example:443', '93.184.215.14', {}, undefined],
  ['packages.example:443', '64:ff9b::5db8:d70e', {}, undefined],
  ['packages.example:443', '10.0.0.5', {}, 'private'],
  ['packages.example:443', '10.0.0.5', { listed: ['10.0.0.0/8'] }, undefined],
  ['packages.example:443', '10.0.0.5', { mirrors: ['https://packages.example'] }, undefined],
  ['packages.example:443', '::ffff:93.184.215.99', {}, 'own-address'],
  ['packages.example:443', '93.184.215.99', { listed: ['packages.example'] }, undefined],
  ['packages.example:443', '93.184.215.14', { rules: [onHost('deny', '93.184.215.14')] }, 'rule'],
  ['git.example:443', '10.0.0.5', {}, undefined],
  ['git.example:22', '10.0.0.5', {}, 'private'],
  ['db.internal:5432', '127.0.0.1', { listed: ['*.internal', 'db.internal'] }, 'loopback'],
  ['db.internal:5432', '127.0.0.1', { listed: ['db.internal:5432'] }, undefined],
  ['metadata.internal:80', '169.254.169.254', { listed: ['*.internal'] }, 'link-local'],
  ['printer.example:80', 'fe80::1%eth0', {}, 'link-local'],
])('%s at %s with %j is refused by: %s', (host, ip, facts, by) => {
  expect(refuseAddress(policyOf(facts), to(host), ip, ['93.184.215.99'])?.by).toBe(by);
});

test('of the names that cannot be resolved, internal ones stay closed unless they are listed', () => {
  const policy = policyOf({ listed: ['wiki.internal'] });
  const hosts = ['new.example:443', 'wiki.internal:80', 'db.internal:80', 'db:80'];
  expect(hosts.map((host) => refuseUnresolved(policy, to(host))?.by)).toEqual([
    undefined,
    undefined,
    'private',
    'private',
  ]);
});

test('a policy lists each host once, without credentials, and names the ports to forward', () => {
  expect(policyOf().allowed).toEqual([
    { host: 'git.example:443', source: 'git-host' },
    { host: 'packages.example:443', source: 'package-source' },
  ]);
  const facts = {
    listed: ['localhost:5432', 'DB.internal.:5432', '127.0.0.1', '10.0.0.5:80', 'docs.internal', '*.internal:22'],
    packageSources: ['http://127.0.0.1:81'],
    mirrors: ['http://mirror.internal:8081'],
  };
  expect(forwardedPorts(policyOf(facts))).toEqual([
    ...['127.0.0.1', '::1'].map((host) => ({ hostname: 'localhost', port: 5432, host })),
    { hostname: 'db.internal', port: 5432, host: 'db.internal' },
  ]);
  expect(forwardedPorts(policyOf({ ...facts, rules: [onNetwork('deny')] }))).toEqual([]);
});

test('a host is remembered for the repository, by the lowest role that may', () => {
  const remember = (rules, host = 'New.example:443') => hostRulesToRemember(policyOf({ rules }), [to(host)]);
  expect(remember([])).toEqual([onHost('allow', 'new.example', 'repository', byMember)]);
  expect(remember([], 'new.example:8443')).toMatchObject([{ subject: { host: 'new.example:8443' } }]);
  expect(remember([onNetwork('prompt')])).toMatchObject([{ role: 'admin' }]);
  expect(remember([onHost('deny', 'new.example')])).toEqual([]);
  expect(remember([], '10.0.0.5:80')).toEqual([]);
});

test('a rule on a host binds a tool that names it, and only its use of the network', () => {
  const tool = { name: 'web_fetch', tier: 'read', effects: ['networkEgress'], changesWorktree: false };
  const act = { effects: tool.effects, host: to('a.example:443') };
  expect(guard(presetOf([onHost('deny', '*.example')]), tool, [act]).decision).toBe('deny');
  expect(guard(presetOf([onHost('deny', 'a.example:80')]), tool, [act]).decision).toBe('allow');
  expect(guard(presetOf([onHost('allow', 'a.example')]), tool, [{ ...act, effects: ['gitPush'] }]).decision).toBe(
    'prompt',
  );
  expect(rulesToRemember(presetOf([onHost('prompt', '*.example')]), [act])).toMatchObject([
    onHost('allow', 'a.example', 'space', { role: 'admin' }),
  ]);
  expect(parseHostSubject(' HTTPS://A.example/docs ')).toEqual({ host: 'a.example' });
  expect(parseHostSubject('10.0.0.0/8').problem).toContain('range');
});

test('a refusal says what to do', () => {
  const explain = (host) => explainHost(to(host), decideHost(policyOf(), to(host)));
  expect(explain('10.0.0.5:80')).toContain('An admin can add 10.0.0.5:80');
  expect(explain('new.example:443')).toContain('a person must confirm it');
});

const seeded = { seed: 12, numRuns: 300 };
const anyFacts = (hostname) =>
  fc.record({
    autonomy: fc.constantFrom(...autonomies),
    holdsSecrets: fc.boolean(),
    attended: fc.boolean(),
    granted: fc.subarray([{ hostname, port: 443 }]),
    packageSources: fc.subarray([`https://${hostname}`]),
    rules: fc.array(
      fc.record({
        scope: fc.constantFrom(...scopes),
        decision: fc.constantFrom(...decisions),
        subject: fc.constantFrom({ host: hostname }, { effect: 'networkEgress' }),
      }),
      { maxLength: 3 },
    ),
  });

test('no confirmation, rule, autonomy or package source opens a closed address, however it is spelled', () => {
  const byte = fc.nat(255);
  const closed = fc.tuple(fc.constantFrom([10, 3], [127, 0], [172, 16], [192, 168], [169, 254]), byte, byte);
  const spelled = closed.chain(([start, ...rest]) => {
    const bytes = [...start, ...rest];
    const number = bytes.reduce((sum, next) => sum * 256 + next);
    const [dotted, octal] = [bytes, bytes.map((part) => `0${part.toString(8)}`)].map((parts) => parts.join('.'));
    return fc
      .constantFrom(
        dotted,
        octal,
        `${number}`,
        `0x${number.toString(16)}`,
        `[::ffff:${dotted}]`,
        `[64:ff9b::${dotted}]`,
      )
      .chain((hostname) => fc.tuple(fc.constant(hostname), fc.constant(dotted), anyFacts(hostname)));
  });
  fc.assert(
    fc.property(spelled, anyFacts('new.example'), ([hostname, ip, facts], factsOfName) => {
      expect(decideHost(policyOf(facts), { hostname, port: 443 }).decision).toBe('deny');
      expect(refuseAddress(policyOf(factsOfName), to('new.example:443'), ip, [])?.decision).toBe('deny');
    }),
    seeded,
  );
});

test('a denial at any scope wins, and nobody is asked where nobody can answer', () => {
  fc.assert(
    fc.property(anyFacts('new.example'), fc.constantFrom(...scopes), (facts, scope) => {
      const decide = (changes) => decideHost(policyOf({ ...facts, ...changes }), to('NEW.example.:443')).decision;
      expect(decide({ rules: [...facts.rules, onHost('deny', '*.example', scope)], listed: ['new.example'] })).toBe(
        'deny',
      );
      expect(decide({ attended: false })).not.toBe('prompt');
    }),
    seeded,
  );
});
