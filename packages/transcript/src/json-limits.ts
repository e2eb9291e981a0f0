// `JSON.parse` takes seconds over millions of values, and whatever walks its result overflows the stack a few thousand
// levels down. So JSON from outside is measured as text, before it is parsed.

const maxDepth = 100;
const maxValues = 200_000;

/** The limit that this JSON is past, as words to follow "has". Undefined if it is within them. */
export function jsonExcess(text: string): string | undefined {
  let depth = 0;
  let values = 0;
  for (let at = nextSign(text, 0); at < text.length && depth >= 0; at = nextSign(text, at + 1)) {
    const step = depthStep(text[at]);
    depth += step;
    if (step >= 0) values++;
    if (depth > maxDepth) return `more than ${maxDepth} levels of nesting`;
    if (values > maxValues) return `more than ${maxValues.toLocaleString('en')} values`;
  }
  return undefined;
}

/**
 * Parses a message that may carry a model's arguments, with null for whatever lies far too deep. The message can then
 * be handled, and arguments that were cut are still too deep for `jsonExcess`.
 */
export function parsePruned(text: string): unknown {
  const cutDepth = 2 * maxDepth;
  const kept: string[] = [];
  let keptFrom = 0;
  let depth = 0;
  for (let at = nextSign(text, 0); at < text.length; at = nextSign(text, at + 1)) {
    const step = depthStep(text[at]);
    if (step > 0 && depth === cutDepth) kept.push(text.slice(keptFrom, at));
    depth += step;
    if (step < 0 && depth === cutDepth) keptFrom = at + 1;
  }
  if (depth !== 0) throw new SyntaxError('The brackets of this JSON do not match.');
  return JSON.parse([...kept, text.slice(keptFrom)].join('null'));
}

function depthStep(sign: string | undefined): number {
  if (sign === '[' || sign === '{') return 1;
  return sign === ']' || sign === '}' ? -1 : 0;
}

/** The position of the next bracket or comma outside a string, or else one past the end. */
function nextSign(text: string, from: number): number {
  let at = from;
  while (at < text.length && text[at] !== ',' && depthStep(text[at]) === 0) {
    at = text[at] === '"' ? stringEnd(text, at) + 1 : at + 1;
  }
  return at;
}

function stringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}
