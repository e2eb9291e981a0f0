import { covers } from '@detent/modes';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandActs } from './acts.ts';
import { parsePrefix } from './prefix.ts';

const root = '/data/spaces/one';

function matches(decision, prefix, command) {
  const { words, pattern, problem } = parsePrefix(prefix, decision);
  expect(problem).toBeUndefined();
  // What is stored is parsed again at each call.
  expect(parsePrefix(words.join(' '), decision)).toEqual({ words, pattern });
  const rule = { scope: 'workspace', decision, subject: { prefix: words }, pattern };
  return commandActs(command, root).some((act) => covers(rule, act));
}

/** A prefix, the commands that it covers, and those that it leaves alone. */
const restrictions = [
  [
    'git push',
    [
      'git -C app push',
      'git --no-pager -c a=b push -u origin x',
      `"git" 'push'`,
      '/usr/lib/git-core/git push',
      'env A=1 timeout 5 git push',
      'sudo -u ci git push',
      'echo x | xargs -n1 git push',
      `sh -c 'cd app && git push'`,
      'verb=push; git $verb',
      '$(which git) push',
      'git -c alias.up=push up',
      'G="git push"; $G',
      'git subtree push -P a origin x',
      'git send-pack x',
      'flock a.lock -c "git push"',
      'watch "git push"',
      'su deploy -c "git push"',
      'chroot /srv git push',
      'git rebase main -x "git push"',
      'git rebase --exec="git push" main',
      'git submodule --quiet foreach --recursive git push',
      'git bisect run git push',
    ],
    [
      'git pushd',
      'git stash push',
      'git -C push status',
      'git commit -m push',
      'echo git push',
      'git log "$x"',
      '$cc a.c',
    ],
  ],
  [
    'git commit -m "wip"',
    [
      `git commit -m 'wip'`,
      'git commit -m wip',
      'git commit -am wip',
      'git commit --message=wip',
      'git commit -a -mwip',
    ],
    ['git commit -m "wip done"', 'git commit -m "$message"', 'git commit'],
  ],
  ['git commit -m "work in progress"', ['git commit -m work\\ in\\ progress'], ['git commit -m work in progress']],
  [
    'git commit --no-verify',
    ['git commit -nm x', 'git commit -m x --no-verif'],
    ['M="a --no-verify"; git commit -m "$M"', 'git commit -mrename', 'git commit -m -n'],
  ],
  ['git push --force', ['git push origin x -f', 'git push -uf', 'git push origin +x'], ['git push origin x']],
  [
    'git push origin main',
    ['git push -u origin HEAD:main', 'git push origin a refs/heads/main'],
    ['git push origin x'],
  ],
  ['git push:*', ['git push', 'git push origin'], ['git pull']],
  ['npm run *', ['npm run build', 'npm run', 'npm -w a run-script x'], ['npm test', 'npm ci']],
  ['npm run deploy:*', ['npm run deploy:prod', 'npm run --silent "deploy:$target"'], ['npm run test:unit']],
  ['npm install', ['npm i x', 'npm --prefix a add x'], ['npm help install']],
  ['pnpm run deploy', ['pnpm deploy', 'pnpm --filter a run deploy'], ['pnpm run build']],
  ['pnpm run', ['pnpm run build'], ['pnpm install']],
  [
    'curl | sh',
    [
      'curl -fsSL x | sh',
      'curl x|bash',
      'curl x | tee a | sudo -E bash -s -- -y',
      'sh -c "$(curl x)"',
      'bash <(curl x)',
      `env sh -c 'curl x | (zsh)'`,
    ],
    ['curl x', 'curl x | jq .', 'cat x | sh', 'curl x; echo ls | sh'],
  ],
  [
    'rm -rf',
    [
      'rm -fr x',
      'rm -r -f x',
      'rm -Rvf x',
      'rm --recursive --force x',
      'rm --rec --force x',
      '/bin/rm -rf x',
      'rm x -rf',
      'rm -r x -f',
      'find . -exec rm -fr {} +',
      'ls | xargs rm -fr',
      'busybox rm -fr x',
      'F=-rf; rm $F x',
      'export F="-r -f"; R=rm; $R $F x',
      'F=r; F+=f; G=-$F; rm "$G" x',
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is shell
      'flags=(-r); flags+=(-f); rm "${flags[@]}" x',
      'for f in -i -rf; do rm $f x; done',
    ],
    ['F=-rf; F=-i; rm $F x', `F=-rf; rm '$F' x`, 'rm -r x', 'rm -f x', 'rm -- -rf', 'rm "$file"', 'grep -rf a b'],
  ],
  [
    'rm --force --recursive dist',
    ['rm -rf a ./dist/', `rm -rf ${root}/dist`, 'cd a && rm -rf ../dist'],
    ['rm -rf a/dist'],
  ],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is shell
  ['rm -rf $HOME', ['rm -rf ~', 'rm -rf "${HOME}/"'], ['rm -rf ~/x']],
  ['cat .env', ['cat -n a ./.env'], ['cat *.md', 'cat .env.example']],
  [
    './deploy.sh',
    [
      'bash ./deploy.sh',
      'sh deploy.sh prod',
      'bash -eu -o pipefail deploy.sh',
      'source deploy.sh',
      '. ./deploy.sh',
      'bash < deploy.sh',
      'cat deploy.sh | sh',
      'bash -c "$(cat deploy.sh)"',
      `${root}/deploy.sh`,
      '"$PWD"/deploy.sh',
      'bash "$(pwd)/deploy.sh"',
      'cd a && ../deploy.sh',
      'PATH=. deploy.sh',
      'nohup bash -c ./deploy.sh',
    ],
    ['cat deploy.sh | wc', 'bash -n deploy.sh', 'bash build.sh deploy.sh', 'other/deploy.sh'],
  ],
  ['bash scripts/deploy.sh', ['./scripts/deploy.sh', 'cd scripts && sh deploy.sh'], ['bash scripts/build.sh']],
  ['./scripts/*', ['scripts/a', 'python3 scripts/b.py'], ['./a']],
  ['./test', ['sh test'], ['test -f x']],
  ['python manage.py migrate', ['python3 -u manage.py migrate', './manage.py migrate'], ['python manage.py test']],
  ['git subtree push', ['git subtree push -P a'], ['git push']],
  ['curl example.com', ['curl example.com/a', 'curl https://example.com./a'], ['curl example.com.test/a']],
  ['python', ['python3 x.py', 'python3.12 x.py'], ['pythonic']],
  ['find -delete', ['find . -name x -delete'], ['find . -maxdepth 1 -type l -ls']],
  ['curl -X POST', ['curl x -XPOST', 'curl --request POST x'], ['curl -X GET x']],
  ['curl https://example.com', ['curl -s https://example.com/a?b'], ['curl https://example.com.test']],
  ['kubectl delete -n prod', ['kubectl --namespace=prod delete pod a'], ['kubectl delete pod a -n dev']],
];

describe.each(restrictions)('denying %j', (prefix, stopped, untouched) => {
  test.each(stopped)('stops %j', (command) => expect(matches('deny', prefix, command)).toBe(true));
  test.each(untouched)('leaves %j', (command) => expect(matches('deny', prefix, command)).toBe(false));
});

describe.each([
  ['git commit -m "wip"', [`git commit -m 'wip' -q`], ['git commit --amend -m wip']],
  ['git push origin main', ['/usr/bin/git push origin main'], ['git push -f origin main', 'git push origin "$branch"']],
  ['pnpm --filter web *', ['pnpm --filter web test'], ['pnpm test', 'pnpm --filter api test']],
  ['npm run *', ['npm run "$script"'], ['npm publish']],
  ['rm build/*', ['rm build/a.o'], ['rm build/../src/a.c', 'rm build/$x', 'rm src/a.c build/a.o', 'rm -rf build/a']],
  ['./check.sh', ['./check.sh -v'], ['node -r x ./check.sh', 'other/check.sh']],
  ['rm', ['rm a'], ['./rm a']],
])('allowing %j', (prefix, allowed, others) => {
  test.each(allowed)('covers %j', (command) => expect(matches('allow', prefix, command)).toBe(true));
  test.each(others)('does not cover %j', (command) => expect(matches('allow', prefix, command)).toBe(false));
});

test.each([
  ['git commit -m "wip', 'quotes'],
  ['Bash(git push:*)', 'brackets'],
  ['git add . && git push', 'one rule for each'],
  ['git add .; git push', 'one rule for each'],
  ['git add\ngit push', 'one rule for each'],
  ['(git push)', 'one rule for each'],
  ['git {push,commit}', 'Braces'],
  ['echo x > /etc/hosts', 'redirections'],
  ['CI=1 make', 'variables'],
  ['env', 'Name that command'],
  ['time make', 'Name that command'],
  ['sh -c "git push"', 'Name that command'],
  ['ls | xargs rm', 'Name that command'],
  ['*', 'Running commands'],
  ['shell', 'Running commands'],
  ['--force', 'not the name of a program'],
  ['^git push', 'not the name of a program'],
  ['$CMD', 'not the name of a program'],
  ['# nothing', 'first words'],
  ['ask_user', 'always allowed'],
])('%j could never match, and says why', (prefix, reason) => {
  expect(parsePrefix(prefix, 'deny').problem).toContain(reason);
});

test('a pipe cannot be allowed as a whole', () => {
  expect(parsePrefix('curl | sh', 'allow').problem).toContain('one rule for each');
});

test('a prefix that is accepted covers the command that it spells', () => {
  const program = fc.constantFrom(
    ...'git rm npm pnpm bash python3 sudo env find curl ./a.sh /bin/ls source'.split(' '),
  );
  const argument = fc.constantFrom(
    ...`push run -m -rf -C -c -- --force --a=b "a" 'b' a.sh ../x ~ $x * a* | > && i test -9 -`.split(' '),
    '"a b"',
  );
  fc.assert(
    fc.property(
      program,
      fc.array(argument, { maxLength: 5 }),
      fc.constantFrom('deny', 'allow'),
      (name, args, decision) => {
        const typed = [name, ...args].join(' ');
        if (!parsePrefix(typed, decision).problem) expect(matches(decision, typed, typed), typed).toBe(true);
      },
    ),
    { seed: 11, numRuns: 2000 },
  );
});
