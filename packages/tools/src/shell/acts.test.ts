import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandActs } from './acts.ts';

const root = '/data/spaces/one';
const commands = (text) => commandActs(text, root).flatMap(({ words }) => (words ? [words.join(' ')] : []));
const effects = (text) =>
  [...new Set(commandActs(text, root).flatMap((act) => act.effects))].filter((effect) => effect !== 'processSpawn');
const unresolved = (text) => commandActs(text, root).flatMap((act) => act.unresolved ?? []);

describe('rules see each command by its plain words', () => {
  test.each([
    ['a && b || c; d & e | f\ng', ['a', 'b', 'c', 'd', 'e', 'f', 'g']],
    ['(a); { b; }; if c; then d; else e; fi', ['a', 'b', 'c', 'd', 'e']],
    ['while a; do b; done; f() { c; }; case x in y) d;; esac', ['a', 'b', 'c', 'd']],
    ['X=$(a) Y=`b`; [[ -n $(c) ]]; (( $(d) ))', ['a', 'b', 'c', 'd']],
    ['diff <(a) "$(b)"', ['a', 'b', 'diff <(a) $(b)']],
    ['cat <<END\n$(a)\nEND', ['a', 'cat']],
    ["cat <<'END'\n$(a)\nEND", ['cat']],
    [`"g"it 'pu'sh a\\ b`, ['git push a b']],
    ['/bin/rm x; \\rm y; ./rm z', ['rm x', 'rm y', './rm z']],
    ['git -C app -c a=b --no-pager push -u', ['git push -u -C app -c a=b --no-pager']],
    ['pnpm --filter web publish', ['pnpm publish --filter web']],
    ['cargo +nightly publish', ['cargo publish +nightly']],
    ['FOO=1 rm x', ['rm x']],
    ['env -u A B=$C nohup time -p timeout -s KILL 5 nice -n 1 command exec rm x', ['rm x']],
    ['sudo -Eu root rm x', ['sudo -Eu root rm x', 'rm x']],
    ['npx -y rimraf@6 dist', ['npx -y rimraf@6 dist', 'rimraf dist']],
    ['python3 -m pip install x', ['python3 -m pip install x', 'pip install x']],
    ['ls | xargs -0 -n 1 rm -f', ['ls', 'rm -f …']],
    ['xargs -I {} mv {} out', ['mv {} out']],
    ['find . -exec rm {} + -execdir wc {} \\;', ['find . -exec rm {} + -execdir wc {} ;', 'rm {}', 'wc {}']],
    [`bash -euo pipefail -c 'a | sh -c "b c"'`, ['a', 'b c']],
    ["eval 'a;' b; trap 'c' EXIT; env -S 'd e'", ['a', 'b', 'c', 'd e']],
    ["bash <<'END'\na\nEND\nsh <<< b", ['a', 'b']],
    ['bash build.sh; sh < build.sh; command -v rm; env', ['bash build.sh', 'sh', 'command -v rm', 'env']],
  ])('%j', (text, expected) => {
    expect(commands(text)).toEqual(expected);
    expect(unresolved(text)).toEqual([]);
  });
});

describe('a known command has its effects', () => {
  test.each([
    ['rm -rf "$dir"', ['fileDelete']],
    ['find . -name "*.o" -delete', ['fileDelete']],
    ['git reset -q --hard HEAD', ['fileDelete']],
    ['git commit -m "$message"', ['gitCommit']],
    ['git -C "$dir" push', ['gitPush', 'networkEgress']],
    ['gh -R a/b pr create --fill', ['networkEgress', 'prCreate']],
    ['gh pr merge 1', ['networkEgress', 'prPublish']],
    ['gh pr view "$number"', ['networkEgress']],
    ['gh api -XPOST repos/a/b/issues', ['networkEgress', 'vendorSyncWrite']],
    ['npm publish', ['vendorSyncWrite', 'networkEgress']],
    ['./gradlew publish', ['vendorSyncWrite', 'networkEgress']],
    ['npm ci', ['packageInstall', 'networkEgress']],
    ['.venv/bin/pip3 install -r requirements.txt', ['packageInstall', 'networkEgress']],
    ['docker compose up', ['enclosureControl']],
    ['curl -sS "$url"', ['networkEgress']],
    ['printenv', ['secretAccess']],
  ])('%j', (text, expected) => {
    expect(effects(text)).toEqual(expected);
    expect(unresolved(text)).toEqual([]);
  });
});

describe('an ordinary command is only a process', () => {
  test.each([
    'npm test 2>&1 | tail -n 20',
    'for f in *.ts; do wc -l "$f"; done',
    'echo $HOME',
    'echo "rm -rf /; git push" # rm x',
    '[ -f x ] && export PATH="$PWD/bin:$PATH"',
    'git log --oneline -- "$file"; git pushd; git diff $(git merge-base a b)',
    'npm run "$script"; npx vitest run "$file"; cargo test $flags; go test ./...',
    'find "$dir" -name "*.ts" | xargs grep -l x',
    `find . -exec sh -c 'wc -l "$1"' _ {} \\;`,
    'source .venv/bin/activate && . "$NVM_DIR/nvm.sh" && bash --version',
    "python3 - <<'END'\nimport os; os.remove('x')\nEND",
    'a >/dev/null 2>/dev/stderr >&2 >/tmp/log >"$TMPDIR/x" >"$out" </etc/hosts',
    'cp /etc/hosts . && ln -s /usr/bin/node && sed -n /x/p /etc/hosts',
    "sed -i '/x/d' a; sed -i -e '/x/d' a; sed -i '' '/x/d' a",
    'cd packages/a && echo > ../b/file',
    '(cd /etc && ls 2>&1); echo > file',
    'cd "$dir" && echo > ../file',
    `echo > ${root}/file; tee a/../b ../one/c`,
    '$HOME/bin/tool; "$PWD"/scripts/build.sh',
    'constructor; toString x; __proto__',
    '',
    '# nothing',
    'X=1',
  ])('%j', (text) => {
    expect(commandActs(text, root)[0].effects).toEqual(['processSpawn']);
    expect(effects(text)).toEqual([]);
    expect(unresolved(text)).toEqual([]);
  });
});

describe('a write that plainly leaves the worktree is an act of its own', () => {
  test.each([
    'echo x > /etc/hosts',
    'echo x >> ~/.bashrc',
    'echo x &> "$HOME/log"',
    'echo x > ../two/file',
    'echo x > /tmp/../etc/x',
    `echo x > ${root}-other/file`,
    '{ a; } > "/var/log/$name"',
    '> /etc/x',
    'cd .. && touch x',
    'a | sudo tee -a /etc/x',
    'cp -r a b /opt/',
    'cp -t /opt a',
    'mv ../x .',
    'sed -i s/a/b/ /etc/x',
    'dd if=a of=/dev/sda',
    'curl -sSLo /usr/local/bin/x "$url"',
  ])('%j', (text) => {
    expect(commandActs(text, root)).toContainEqual({ effects: ['fileWriteOutsideWorktree'] });
  });

  test.each([
    ['echo > a/../b', undefined, false],
    ['echo > ../b', undefined, true],
    ['echo > ../../../tmp/b', undefined, true],
    [`echo > ${root}/b`, undefined, true],
    ['echo > /tmp/log', '/tmp/data/one', false],
    ['echo > ../two/b', '/tmp/data/one', true],
  ])('%j in %s: %s', (text, worktree, outside) => {
    expect(commandActs(text, worktree).some(({ effects }) => effects[0] === 'fileWriteOutsideWorktree')).toBe(outside);
  });
});

describe('what cannot be known from reading is quoted', () => {
  test.each([
    ['echo "open', 'echo "open'],
    ['if a; then', 'if a; then'],
    ['a; $program x', '$program x'],
    ['$(which rm) x', '$(which rm) x'],
    ['/bin/r? x', '/bin/r? x'],
    ['{rm,x}', '{rm,x}'],
    ['git $verb', 'git $verb'],
    ['gh pr "$verb"', 'gh pr "$verb"'],
    ['echo push | xargs git', 'xargs git'],
    ['find . -exec {} \\;', 'find . -exec {} \\;'],
    ['eval "$(a)"', 'eval "$(a)"'],
    ['bash -c "echo $x"', 'bash -c "echo $x"'],
    ['curl x | sudo bash -s -- -y', 'sudo bash -s -- -y'],
    ['cat x | sh', 'sh'],
    ['source <(a)', 'source <(a)'],
    ['bash <<END\n$x\nEND', 'bash <<END'],
  ])('%j', (text, source) => {
    expect(unresolved(text)).toEqual([source]);
  });

  test.each([
    ['substitutions', `${'a $('.repeat(5000)}b${')'.repeat(5000)}`],
    ['subshells', `${'( '.repeat(5000)}b${' )'.repeat(5000)}`],
    ['arithmetic', `echo $((${'('.repeat(20_000)}1${')'.repeat(20_000)}))`],
    ['functions', 'f() '.repeat(40_000)],
    ['wrappers', `${'env '.repeat(5000)}b`],
    ['evals', `${'eval '.repeat(5000)}b`],
  ])('endlessly nested %s', (_, text) => {
    expect(unresolved(text)).not.toEqual([]);
  });
});

const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
const settings = { seed: 20, numRuns: 1000 };

test('a push is found however it is nested', () => {
  const nestings = [
    (text) => `a && { ${text}; } | b`,
    (text) => `( ${text} )`,
    (text) => `echo "$( ${text} )"`,
    (text) => `cat <( ${text} )`,
    (text) => `for x in y; do ${text}; done`,
    (text) => `f() { ${text}; }`,
    (text) => `A=1 timeout 5 bash -c ${quote(text)}`,
    (text) => `eval ${quote(text)}`,
    (text) => `find . -exec sh -c ${quote(text)} \\;`,
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...nestings), { maxLength: 5 }), (layers) => {
      const text = layers.reduce((inner, nest) => nest(inner), 'git push');
      expect(commandActs(text)).toContainEqual(
        expect.objectContaining({
          effects: ['processSpawn', 'gitPush', 'networkEgress'],
          words: ['git', 'push'],
        }),
      );
      expect(unresolved(text)).toEqual([]);
    }),
    settings,
  );
});

test('any text at all counts as running a command', () => {
  const syntax = '$( ) ( (( )) [[ ]] { } ${ ` " \' \\ ; | & < > << <<< = eval xargs find -exec sh -c if case cd'.split(
    ' ',
  );
  const piece = fc.oneof(
    fc.constantFrom(...syntax),
    fc.constantFrom(' ', '\n'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      expect(commandActs(pieces.join('')).flatMap((act) => act.effects)).toContain('processSpawn');
    }),
    settings,
  );
});
