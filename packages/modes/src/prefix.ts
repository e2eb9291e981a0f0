/** A program or an operand. */
export interface Term {
  /** Texts that mean the same, such as `dist` and `./dist`. In a rule, `*` stands for any characters. */
  readonly spellings: readonly string[];
  /** Set where it is known only when the command runs: how it is sure to start. */
  readonly startsWith?: string;
  /** Its position means nothing: it is one of a list, or follows an option and may be its value. */
  readonly floats?: boolean;
}

/** One way to read a command, or a rule's prefix. `bash deploy.sh` has a second one, as `./deploy.sh`. */
export interface CommandForm {
  readonly program: Term;
  /** Each by itself and under all its names: `-rf` gives `-r`, `--recursive`, `-f` and `--force`. */
  readonly options: readonly string[];
  readonly operands: readonly Term[];
  /** It may have more options or operands than these, as `rm $flags x` may. */
  readonly hasUnknownWord?: boolean;
  /** The words in their order. Only a form that has them can be allowed. */
  readonly words?: readonly { readonly text: string; readonly isKnown: boolean }[];
}

/** For rules that deny or ask, which must hold however the command is spelled. */
export function restricts(prefix: CommandForm, command: CommandForm): boolean {
  // A program that is not known counts only where its arguments give it away, as in `$(which git) push`.
  const hasArguments = prefix.options.length + prefix.operands.length > 0;
  return (
    (hasArguments ? couldBe : isSame)(prefix.program, command.program) &&
    prefix.options.every((wanted) => command.options.some((option) => matchesGlob(wanted, option))) &&
    hasOperands(prefix.operands, command.operands)
  );
}

/** Whether an unknown word could make it a command that the prefix restricts. */
export function mightRestrict(prefix: CommandForm, command: CommandForm): boolean {
  if (!command.hasUnknownWord || !isSame(prefix.program, command.program)) return false;
  const subcommand = prefix.operands.filter(({ floats }) => !floats);
  // A rule on `cat .env` is not meant to ask about each `cat "$file"`.
  return prefix.options.length + subcommand.length > 0 && hasOperands(subcommand, command.operands);
}

/** For rules that allow, which reach no further than their words: these, in this order. */
export function permits({ words: prefix }: CommandForm, { words }: CommandForm): boolean {
  if (!prefix || !words) return false;
  return prefix.every(({ text: wanted }, at) => {
    const word = words[at];
    if (!word || word.text === wanted) return word !== undefined;
    // `build/*` is not meant for `build/../src`, nor for `build/$anything`.
    return word.isKnown && matchesGlob(wanted, word.text) && !word.text.split('/').includes('..');
  });
}

function hasOperands(wanted: readonly Term[], operands: readonly Term[]): boolean {
  const floating = wanted.filter(({ floats }) => floats);
  if (!floating.every((term) => operands.some((operand) => isSame(term, operand)))) return false;
  const mayBeSkipped = (operand: Term): boolean => operand.floats || floating.some((term) => isSame(term, operand));
  // Where the next term may start. A floating operand can be matched or skipped, so there may be several places.
  let starts = new Set([0]);
  for (const term of wanted.filter(({ floats }) => !floats)) {
    const ends = new Set<number>();
    let isReached = false;
    for (const [at, operand] of operands.entries()) {
      isReached ||= starts.has(at);
      if (isReached && couldBe(term, operand)) ends.add(at + 1);
      isReached &&= mayBeSkipped(operand);
    }
    starts = ends;
  }
  return starts.size > 0;
}

function isSame(wanted: Term, { spellings }: Term): boolean {
  return wanted.spellings.some((glob) =>
    glob.includes('*') ? spellings.some((text) => matchesGlob(glob, text)) : spellings.includes(glob),
  );
}

function couldBe(wanted: Term, term: Term): boolean {
  const { startsWith } = term;
  if (startsWith === undefined) return isSame(wanted, term);
  return wanted.spellings.some((glob) => glob.startsWith(startsWith) || matchesGlob(glob, startsWith));
}

/** Only `*` is special. No regular expression, whose time a rule's author could blow up. */
export function matchesGlob(glob: string, text: string): boolean {
  if (!glob.includes('*')) return glob === text;
  const pieces = glob.split('*');
  const [first, last] = [pieces.shift() ?? '', pieces.pop() ?? ''];
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}
