import { globalOptions } from './table.ts';
import { isLiteral, leadingOptions, literal, quoted, sliceWord, type Word } from './words.ts';

const programFolder = /^(?:[/~$].*\/s?bin|\/s?bin|(?:.*\/)?node_modules\/\.bin|(?:.*\/)?\.?venv\/bin)\//;
const aliases: readonly (readonly [RegExp, string])[] = [
  [/^pip3[.\d]*$/, 'pip'],
  [/^python3\.\d+$/, 'python3'],
  [/^\.\/(gradlew|mvnw)$/, '$1'],
];

/** The words that rules see: the program by its plain name, and its subcommand straight after it. */
export function normalise([program, ...args]: readonly Word[]): Word[] {
  if (!program) return [];
  // In `$HOME/bin/tool` only the folder is unknown.
  if (!isLiteral(program) && !/^\$(\w+|\{\w+\})(\/[\w.-]+)+$/.test(program.text)) return [program, ...args];
  const name = aliases.reduce((text, alias) => text.replace(...alias), program.text.replace(programFolder, ''));
  const valued = globalOptions.get(name);
  if (valued === undefined) return [literal(name), ...args];
  // The options move to the end and are not dropped, so that remembering this command allows no other.
  const { options, rest } = leadingOptions(args, valued);
  return [literal(name), ...rest, ...options];
}

interface Wrapper {
  /** The options that take a value. */
  readonly valued?: string;
  /** How many words stand between the options and the command. */
  readonly skip?: number;
  /** Options with which it runs nothing. */
  readonly inert?: RegExp;
  /** Options whose value is shell text. */
  readonly script?: RegExp;
}

const packageRunner: Wrapper = { valued: '-p -w -c --package --workspace --call', script: /^(-c|--call)$/ };

/** Commands that run the command in their arguments. */
const wrappers: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries({
    builtin: {},
    'bundle exec': {},
    bunx: packageRunner,
    busybox: {},
    chroot: { skip: 1 },
    command: { inert: /^-p?[vV]/ },
    corepack: {},
    'cross-env': {},
    doas: { valued: '-u -C' },
    env: { valued: '-u -C -S --unset --chdir --split-string', script: /^(-S|--split-string)$/ },
    exec: { valued: '-a' },
    flock: { valued: '-w -E --timeout', skip: 1 },
    ionice: { valued: '-c -n --class --classdata' },
    nice: { valued: '-n --adjustment' },
    nohup: {},
    'npm exec': packageRunner,
    npx: packageRunner,
    'pnpm dlx': packageRunner,
    'pnpm exec': packageRunner,
    'poetry run': {},
    'python -m': {},
    'python3 -m': {},
    setsid: {},
    stdbuf: { valued: '-i -o -e' },
    strace: { valued: '-e -o -p -s' },
    sudo: { valued: '-u -g -h -p -C -D -R -T -U --user --group --chdir' },
    taskset: { skip: 1 },
    time: { valued: '-f -o --format --output' },
    timeout: { valued: '-k -s --kill-after --signal', skip: 1 },
    'uv run': { valued: '-p --python --with --project --directory --package --extra --group' },
    watch: { valued: '-n --interval' },
    xargs: { valued: '-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs' },
    'yarn dlx': packageRunner,
    'yarn exec': packageRunner,
  }),
);

/** Something that a command runs in its turn: another command, shell text, or whatever comes on its input. */
type Inner = { readonly command: readonly Word[] } | { readonly script: Word } | 'input';

export interface Unwrapped {
  readonly inner: readonly Inner[];
  /** Whether the outer command does nothing but run the inner one. */
  readonly transparent: boolean;
}

export function unwrap(words: readonly Word[]): Unwrapped {
  const [name = '', subcommand] = words.map(({ text }) => text);
  const args = words.slice(1);
  const inner =
    name === 'find'
      ? findCommands(args)
      : (gitAlias(name, args) ?? scriptsIn(name, args) ?? shellText(name, args) ?? wrapped(name, subcommand, args));
  // Rules about `sudo` or `npx` themselves must still match.
  const matters =
    /^(find|git|su|sudo|doas|chroot|ionice|strace|taskset|npx|bunx|npm|pnpm|yarn|uv|poetry|bundle|python3?)$/.test(
      name,
    );
  return { inner, transparent: inner.length > 0 && !matters };
}

function wrapped(name: string, subcommand: string | undefined, args: readonly Word[]): Inner[] {
  const withSubcommand = wrappers.get(`${name} ${subcommand}`);
  const wrapper = withSubcommand ?? wrappers.get(name);
  if (!wrapper) return [];
  const { options, rest } = leadingOptions(args.slice(withSubcommand ? 1 : 0), wrapper.valued);
  if (options.some(({ text }) => wrapper.inert?.test(text))) return [];
  const script = options.find((_, at) => wrapper.script?.test(options[at - 1]?.text ?? ''));
  if (script) return [{ script: joined([script, ...rest]) }];

  const operands = rest.slice(wrapper.skip ?? 0);
  const start = operands.findIndex(({ known }) => !/^\w+=/.test(known));
  const [program, ...programArgs] = start < 0 ? [] : operands.slice(start);
  if (!program) return [];
  if (name === 'flock' && /^(-c|--command)$/.test(program.text)) return [{ script: joined(programArgs) }];
  if (name === 'watch' && /\s/.test(program.text)) return [{ script: joined([program, ...programArgs]) }];
  if (name === 'xargs') return [{ command: withInput([program, ...programArgs], options) }];
  const unversioned = wrapper === packageRunner && isLiteral(program) && program.text.replace(/(?<=.)@.*/, '');
  return [{ command: [unversioned ? literal(unversioned) : program, ...programArgs] }];
}

/** xargs puts its input in place of the `-I` text, or else at the end. */
function withInput(command: readonly Word[], options: readonly Word[]): Word[] {
  const at = options.findIndex(({ text }) => text.startsWith('-I'));
  const option = options[at];
  if (!option) return [...command, { text: '…', known: '' }];
  return withPlaceholder(command, sliceWord(option, 2).text || (options[at + 1]?.text ?? '{}'));
}

/** Only a word that starts with the placeholder is unknown: shell text that holds one can still be read. */
function withPlaceholder(command: readonly Word[], placeholder: string): Word[] {
  return command.map((word) => (word.text.startsWith(placeholder) ? { ...word, known: '' } : word));
}

function findCommands(args: readonly Word[]): Inner[] {
  const commands: Word[][] = [];
  let open: Word[] | undefined;
  for (const word of args) {
    if (open && (word.text === ';' || (word.text === '+' && open.at(-1)?.text === '{}'))) open = undefined;
    else if (open) open.push(word);
    else if (/^-(exec|ok)(dir)?$/.test(word.text)) {
      open = [];
      commands.push(open);
    }
  }
  return commands.map((command) => ({ command: withPlaceholder(command, '{}') }));
}

/** `git -c alias.up=push up`. */
function gitAlias(name: string, [subcommand, ...args]: readonly Word[]): Inner[] | undefined {
  const setting = `alias.${subcommand?.text}=`;
  const alias = name === 'git' && args.find(({ text }, at) => args[at - 1]?.text === '-c' && text.startsWith(setting));
  if (!alias) return undefined;
  const value = sliceWord(alias, setting.length);
  const start = value.text.startsWith('!') ? [sliceWord(value, 1)] : [literal('git'), value];
  const rest = args.filter((word, at) => word !== alias && args[at + 1] !== alias);
  return [{ script: joined([...start, ...rest.map(({ text }) => literal(quoted(text)))]) }];
}

/** `su -c …`, `git rebase --exec …`, `git submodule foreach …` and `git bisect run …`. */
function scriptsIn(name: string, args: readonly Word[]): Inner[] | undefined {
  if (name === 'su') return valuesOf(args, '-c', '--command');
  if (name !== 'git') return undefined;
  const [subcommand, ...rest] = args;
  if (subcommand?.text === 'rebase') return valuesOf(rest, '-x', '--exec');
  const [verb, ...command] = leadingOptions(rest).rest;
  if (!/^(submodule foreach|bisect run)$/.test(`${subcommand?.text} ${verb?.text}`)) return undefined;
  return [{ script: joined(leadingOptions(command).rest) }];
}

function valuesOf(args: readonly Word[], short: string, long: string): Inner[] {
  return args.flatMap((word, at) => {
    if (word.text.startsWith(`${long}=`)) return [{ script: sliceWord(word, long.length + 1) }];
    return [short, long].includes(args[at - 1]?.text ?? '') ? [{ script: word }] : [];
  });
}

function shellText(name: string, args: readonly Word[]): Inner[] | undefined {
  if (name === 'eval') return [{ script: joined(args) }];
  if (name === 'trap') {
    const [action, signal] = leadingOptions(args).rest;
    return action && signal ? [{ script: action }] : [];
  }
  if (!/^((ba|da|k|z)?sh|source|\.)$/.test(name)) return undefined;

  const { options, rest } = leadingOptions(args, '-o +o -O +O --rcfile --init-file');
  const has = (option: RegExp): boolean => options.some(({ text }) => option.test(text));
  const [first] = rest;
  if (has(/^(--version|--help|-[a-mo-z]*n[a-z]*)$/)) return [];
  if (has(/^-[a-z]*c/)) return first ? [{ script: first }] : [];
  if (!first || has(/^-[a-z]*s/) || first.text === '/dev/stdin') return ['input'];
  // A script in a file is a program like any other. One from `<(…)` is text that nobody has seen.
  return first.text.startsWith('<(') ? [{ script: first }] : [];
}

function joined(words: readonly Word[]): Word {
  const text = words.map((word) => word.text).join(' ');
  return { text, known: words.every(isLiteral) ? text : '' };
}
