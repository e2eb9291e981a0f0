const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const entityOf = Object.fromEntries(Object.entries(entities).map(([name, character]) => [character, `&${name};`]));
const controls: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

const fromHex = (digits: string): string => String.fromCharCode(Number.parseInt(digits, 16));
const toUnicodeEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const toEntity = (character: string): string => entityOf[character] ?? character;

/** The text, and what a program would read it as, were it in a URL, in XML or in a string. */
export function unescaped(text: string): string[] {
  const readings = [
    text.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString()),
    text.replace(/&(?:#(x[\da-f]{1,4}|\d{1,5})|(\w{2,4}));/gi, (whole, number, name) =>
      number ? String.fromCharCode(Number(`0${number}`)) : (entities[name] ?? whole),
    ),
    text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, hex, next) => (hex ? fromHex(hex) : (controls[next] ?? next))),
  ];
  return [...new Set([text, ...readings])];
}

/** The text, and how JSON, a shell, XML and a URL would write it. */
export function escaped(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [text];
  const json = JSON.stringify(text).slice(1, -1);
  const spellings = [
    json,
    json.replace(/[^ -~]/g, toUnicodeEscape),
    json.replace(/[<>&]/g, toUnicodeEscape),
    text.replace(/[ !"#$&'()*,;<>?[\\\]^`{|}]/g, '\\$&'),
    text.replace(/["$\\`]/g, '\\$&'),
    text.replaceAll("'", "'\\''"),
    text.replace(/[&<>]/g, toEntity),
    text.replace(/[&<>"']/g, toEntity),
    text.replace(/[&<>"]/g, toEntity).replaceAll("'", '&#39;'),
    encodeURIComponent(text.toWellFormed()),
    new URLSearchParams({ '': text }).toString().slice(1),
  ];
  return [...new Set([text, ...spellings])];
}

/** The characters that the text alone decides in base64, at each of the three places where it can start. */
export function inBase64(text: string): string[] {
  const bytes = Buffer.from(text);
  return [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
}
