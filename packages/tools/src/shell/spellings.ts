// How else the same command can be written. In each key, `a|b` is either word.

/** The names of one option are joined by `|`, and end in `=` if it takes a value. */
export const optionNames: Readonly<Record<string, string>> = {
  rm: '-r|-R|--recursive -f|--force -d|--dir',
  cp: '-r|-R|--recursive -f|--force -a|--archive',
  mv: '-f|--force',
  'chmod|chown|chgrp': '-R|--recursive',
  sed: '-i|--in-place -e|--expression= -f|--file=',
  grep: '-r|-R|--recursive -i|--ignore-case -e|--regexp=',
  'head|tail': '-c|--bytes= -n|--lines=',
  curl:
    '-X|--request= -d|--data|--data-raw|--data-binary|--data-urlencode= -F|--form= -T|--upload-file= -o|--output= ' +
    '-H|--header= -u|--user= -k|--insecure -L|--location -s|--silent',
  wget: '-O|--output-document= -r|--recursive',
  'git push': '-f|--force -d|--delete -u|--set-upstream -o|--push-option= --mirror --no-verify',
  'git commit': '-m|--message= -F|--file= -a|--all -n|--no-verify --amend',
  'git add': '-A|--all -f|--force -u|--update',
  'git branch|tag': '-d|--delete -f|--force',
  'git checkout|switch|clean|rm': '-f|--force',
  'git reset': '--hard',
  'git rebase': '-i|--interactive',
  gh: '-R|--repo=',
  'gh api': '-X|--method=',
  'gh pr': '-t|--title= -b|--body= -B|--base= -H|--head= -d|--draft',
  'npm|pnpm|yarn|bun': '-g|--global -D|--save-dev -f|--force',
  node: '-e|--eval= -p|--print=',
  pip: '-r|--requirement= -U|--upgrade -e|--editable=',
  'docker|podman': '-f|--force -v|--volume|--volumes',
  'kubectl|helm': '-n|--namespace= -A|--all-namespaces',
};

/** Their options are whole words after one dash, where others' are letters. */
export const wordOptions = 'find|go|java|terraform|tofu|gcc|clang|openssl|ffmpeg|mvn|mvnw|xcodebuild';

/** The operands after these words are a list, in which order means nothing. */
export const listTakers: readonly string[] = [
  'rm|rmdir|rimraf|unlink|shred|touch|mkdir|chmod|chown|tee',
  'cat|head|tail|ls|grep|rg|curl|wget',
  'make|gradle|gradlew|mvn|mvnw',
  'git push|add|rm|diff|log',
  'npm|pnpm|yarn|bun|pip|apt|apt-get install|add|uninstall|remove',
];

/** Applied in order. A last `*` asks for another word, and keeps it. */
export const synonyms: Readonly<Record<string, string>> = {
  'bash|dash|ksh|zsh': 'sh',
  python3: 'python',
  'docker-compose': 'docker compose',
  'docker container *': 'docker',
  'gh pr new': 'gh pr create',
  'npm i|add': 'npm install',
  'npm rm|remove|un': 'npm uninstall',
  'npm run-script': 'npm run',
  'npm run test': 'npm test',
  'npm run start': 'npm start',
  'npm t': 'npm test',
  'pnpm i': 'pnpm install',
  'pnpm run *': 'pnpm',
  'yarn run *': 'yarn',
  'bun run *': 'bun',
};

/** A rule on the second command covers the first, but not the other way round. */
export const kindsOf: Readonly<Record<string, string>> = {
  hub: 'git',
  'git-push': 'git push',
  'git send-pack': 'git push',
  'git subtree|lfs push': 'git push',
  'uv pip': 'pip',
};

interface Interpreter {
  /** The options that take a value. */
  readonly valued?: string;
  /** Options with which it does not run the file that follows. */
  readonly inert?: RegExp;
}

const otherLanguage: Interpreter = {
  valued: '-r -W -X --require --import',
  inert: /^(-[cemp]|--eval|--print|--check)$/,
};

/** Programs that run the script named by their first operand. */
export const interpreters: ReadonlyMap<string, Interpreter> = new Map(
  Object.entries({
    sh: { valued: '-o +o -O +O --rcfile --init-file', inert: /^-[a-z]*[cns]/ },
    source: {},
    '.': {},
    python: otherLanguage,
    node: otherLanguage,
    tsx: otherLanguage,
    ruby: otherLanguage,
    perl: otherLanguage,
    php: otherLanguage,
  }),
);
