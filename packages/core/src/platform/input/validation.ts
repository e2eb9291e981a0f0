import { config, type z } from 'zod';

// What people read when their input is refused. Browsers load this file too.

type Issue = z.core.$ZodRawIssue;
type Problem = Pick<z.core.$ZodIssue, 'path' | 'message'>;

const shownProblems = 8;
const shownNameLength = 60;

const types: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object with named fields',
  record: 'an object with named fields',
  date: 'a date',
};

const formats: Partial<Record<string, string>> = {
  email: 'an email address, such as ada@example.com',
  url: 'a whole address, such as https://example.com',
  uuid: 'an id, exactly as Detent gave it',
  date: 'a date, such as 2026-03-01',
  datetime: 'a time, such as 2026-03-01T09:30:00Z',
  base64: 'base64',
};

const or = new Intl.ListFormat('en', { type: 'disjunction' });

/** Replaces zod's own wordings in this process or page. A message that a schema gives itself still wins. */
export function installErrorMap(): void {
  config({ customError: errorMap });
}

/** One sentence that says what to change. It stands under a field, or after the field's name. */
export function errorMap(issue: Issue): string {
  if (issue.input === undefined && issue.code !== 'custom') return 'This is missing.';
  switch (issue.code) {
    case 'invalid_type':
      return `This must be ${types[issue.expected] ?? 'another kind of value'}.`;
    case 'too_big':
      return tooBig(issue);
    case 'too_small':
      return tooSmall(issue);
    case 'invalid_format': {
      const format = formats[issue.format];
      return format ? `This must be ${format}.` : 'This has characters that are not allowed here.';
    }
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options) ? oneOf(issue.options) : closestOf(issue.errors);
    case 'not_multiple_of':
      return `Use a multiple of ${issue.divisor}.`;
    case 'unrecognized_keys':
      return `There is no field ${or.format(issue.keys.slice(0, shownProblems).map(quoted))}. Check the spelling.`;
    case 'invalid_key':
    case 'invalid_element':
      return closestOf([issue.issues]);
    case 'custom':
      return 'This value cannot be used here.';
  }
}

/** A line for each of the first problems, such as "Nodes, item 2, depends on: This must be a list." */
export function describeProblems(problems: readonly Problem[]): string {
  const lines = problems.slice(0, shownProblems).map(({ path, message }) => {
    const field = path.map(inWords).join(', ');
    return field ? `${field.charAt(0).toUpperCase()}${field.slice(1)}: ${message}` : message;
  });
  const more = problems.length - lines.length;
  return [...lines, ...(more > 0 ? [`And ${amount(more, 'more problem')}.`] : [])].join('\n');
}

function inWords(part: PropertyKey): string {
  if (typeof part === 'number') return `item ${part + 1}`;
  const name = String(part);
  // Anything but a name in camel case is a key that the sender chose.
  const isOurs = name.length <= shownNameLength && /^[a-z]+([A-Z][a-z]+)*$/.test(name);
  return isOurs ? name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : quoted(name);
}

function tooBig({ origin, maximum, inclusive, input }: z.core.$ZodRawIssue<z.core.$ZodIssueTooBig>): string {
  if (origin === 'string') return `Use at most ${amount(maximum, 'character')}.`;
  if (Array.isArray(input)) return `This has ${amount(input.length, 'item')}. Use at most ${figure(maximum)}.`;
  return inclusive === false ? `Use a number below ${figure(maximum)}.` : `Use ${figure(maximum)} or less.`;
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodRawIssue<z.core.$ZodIssueTooSmall>): string {
  if (origin === 'string' || origin === 'array') {
    const unit = origin === 'string' ? 'character' : 'item';
    return minimum === 1 ? 'This cannot be empty.' : `Use at least ${amount(minimum, unit)}.`;
  }
  return inclusive === false ? `Use a number above ${figure(minimum)}.` : `Use ${figure(minimum)} or more.`;
}

function oneOf(values: readonly unknown[]): string {
  return `This must be ${or.format(values.map((value) => (typeof value === 'string' ? quoted(value) : String(value))))}.`;
}

/** Of the forms that a value may take, the one with the fewest problems is most likely the one that was meant. */
function closestOf(forms: readonly (readonly Problem[])[]): string {
  const [closest = []] = forms.toSorted((one, other) => one.length - other.length);
  return describeProblems(closest.slice(0, 1)) || 'This value cannot be used here.';
}

const figure = (number: number | bigint): string => number.toLocaleString('en', { maximumFractionDigits: 6 });

const amount = (number: number | bigint, unit: string): string => `${figure(number)} ${unit}${number === 1 ? '' : 's'}`;

const quoted = (name: string): string =>
  `“${name.length > shownNameLength ? `${name.slice(0, shownNameLength)}…` : name}”`.toWellFormed();
