// What a word or a name looks like. A wrong guess here masks too much or too little of a plain word, and never shows a key.

/** Settings and the like, which other output is full of. */
const commonWords = new Set(
  `true false yes no on off null none nil auto default enabled disabled always never required optional
  production prod development dev staging test testing local debug info warn warning error trace verbose silent
  localhost http https ws wss tcp file api app web www com org net example public private main master
  postgres postgresql mysql mariadb sqlite redis mongodb amqp smtp memory database db server client host port
  admin root user username login machine account password secret token key changeme bearer basic
  json text utf utf8 utf8mb4 base64 sha256 sha512 hs256 rs256 oauth2 x509 v1 v2 v3 s3 en us utc
  begin end rsa ec openssh encrypted certificate`.split(/\s+/),
);

const credentialName = /pass|phrase|secret|token|credential|(key|auth)(?![a-z])|(?<![a-z])(pwd?|pin|salt)(?![a-z])/i;
const placeName = /(url|uri|file|path|dir|endpoint|name)$/i;
const thingName = /(name|title|user|db|database|schema|^id)$/i;
const settingName =
  /(?<![a-z])(env|environment|mode|level|port|region|zone|tz|lang|locale|type|driver|format|version|encoding|timeout|ttl|length|size|limit|registry|xmlns(:\w+)?|location|options|opts|provider|prefix|method|algorithm|expiry|lifetime|(min|max)(_tokens)?|channel|branch)$/i;

const spaced = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1_$2');

export const namesSetting = (name: string): boolean => settingName.test(spaced(name));

export const namesThing = (name: string): boolean => thingName.test(name);

export function namesCredential(name: string): boolean {
  return credentialName.test(spaced(name)) && !placeName.test(name) && !namesSetting(name);
}

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** One word as prose has it, or a number. */
export const isPlain = (text: string): boolean => /^(\p{Lu}?\p{Ll}{1,15}|\p{Lu}{1,12}|\d{1,9})$/u.test(text);

/** Such as `production`, `3000`, `30s` or `http://localhost:3000/api`. */
export function isOrdinary(text: string): boolean {
  const words = wordsOf(text.toLowerCase());
  if (words.length === 0) return text.length < 6 || new Set(text).size < 4;
  // Such as `test-secret-key`.
  if (words.length > 1 && /^[\w-]+$/.test(text) && credentialName.test(text)) return false;
  const isCommon = (word: string): boolean => commonWords.has(word) || /^(\d{1,5}|\d{1,3}(0+|[a-z]{1,2}))$/.test(word);
  return words.length <= 8 && !/[!#$%^&]/.test(text) && words.every(isCommon);
}

/** A URL, a host, a mail address or a path. */
export const isAddress = (text: string): boolean =>
  /^([\w+:]{1,30}:\/\/|\.{0,2}\/[a-z]|[a-z\d@.-]+\.[a-z]{2,}(:\d+)?$)/.test(text);

/** A long stretch of base64, hex or the like, in which no piece is a word. */
export const isKey = (text: string): boolean =>
  /^[\w+/-]{40,}={0,2}$/.test(text) &&
  looksRandom(text.slice(-200)) &&
  !/[a-z]{4}[_/-][a-z]{4,}[_/-][a-z]{4}/.test(text);

/** Whether its case and its digits change more often than those of a name do. */
export function looksRandom(word: string): boolean {
  const runs = word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)?.length ?? 0;
  return word.length >= 6 && ((runs >= 3 && word.length < runs * 3) || /[b-df-hj-np-tv-xz]{6}/i.test(word));
}
