import { expect, test } from 'vitest';
import { commandActs } from './acts.ts';

/** Of the line's last deletion. */
function removedBy(command) {
  const { removes } = commandActs(command).findLast(({ effects }) => effects.includes('fileDelete'));
  return removes?.map(({ path, name }) => (name ? `${name} under ${path}` : path));
}

test.each([
  ['rm -rf dist/ "a b" *.log', ['./dist/', './a b', './*.log']],
  ['rm -- -f', ['./-f']],
  ['rmdir out', ['./out']],
  ['rm "$TMPDIR/x" $TMPDIR/*.o', ['/tmp/x', '/tmp/*.o']],
  ['cd web && rm -r dist', ['./web/dist']],
  ['cd dist; rm -r *', ['./dist/*', './*']],
  ['cd dist || exit 1; rm -r *', ['./dist/*']],
  ['cd dist || rm -r a', ['./a']],
  ['(cd web && make) && rm -r dist', ['./dist']],
  ['if [ -d dist ]; then rm -r dist; fi', ['./dist']],
  ['npm test 2>&1 | tail; rm /tmp/x', ['/tmp/x']],
  ['cp -r src /tmp/work && rm -r /tmp/work', ['/tmp/work']],
  ['git add -A && git commit -m x && rm -r dist', ['./dist']],
  ['rm -r dist && mv build dist', ['./dist']],
  ["timeout 5 bash -c 'cd web && npx rimraf dist'", ['./web/dist']],
  ['find dist -type f -delete', ['./dist']],
  ["find . -type f -name '*.pyc' -delete", ['*.pyc under ./.']],
  ['find . -name __pycache__ -exec rm -rf {} +', ['__pycache__ under ./.']],
  ["find . -name '*.pyc' -o -name a -delete", ['./.']],
  ["find . -delete -name '*.pyc'", ['./.']],
  ["find . ! -name '*.pyc' -delete", ['./.']],
  ['git clean -fdX', []],
])('%s names what it removes', (command, paths) => {
  expect(removedBy(command)).toEqual(paths);
});

test.each([
  'rm -r dist $other',
  'rm -r dist/$(cat name)',
  'rm -r dist/{a,../src}',
  'rm -r ~/dist',
  'TMPDIR=src; rm -r $TMPDIR/a',
  'ls | xargs rm dist/a',
  'mv src dist && rm -r dist',
  'git add -f dist && rm -r dist',
  'git checkout other && rm -r dist',
  'ln -s ../src dist/link && rm -r dist/link/',
  'cd "$where" && rm -r dist',
  'cd && rm -r dist',
  'builtin cd src; rm -r dist',
  'cd() { :; }; cd dist && rm -r *',
  'for a in 1 2; do rm -r dist; cd src; done',
  'rm -r dist & mv src dist',
  'shopt -s dotglob; rm dist/*',
  'env -C src rm -r dist',
  'shred -u dist/link',
  'find -L dist -delete',
  'find dist -exec rm -r {}/../../src ;',
  'git clean -fdx',
  'git clean -fX -e src',
  'git clean -f -- -X',
  "echo '*' > .gitignore; git clean -fX",
])('what %s removes is not known beforehand', (command) => {
  expect(removedBy(command)).toBeUndefined();
});
