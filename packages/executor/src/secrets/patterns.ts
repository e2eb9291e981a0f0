import { type Finder, maxLiteralLength, type Placement } from './finder.ts';
import { escaped, inBase64, unescaped } from './spellings.ts';
import type { Value } from './values.ts';
import { isAddress, isKey, isOrdinary, isPlain, looksRandom, wordsOf } from './words.ts';

/** Tells whether the repository's default branch holds a text. */
export type IsPublic = (text: string) => boolean;

/** What keys and tokens of one kind all start with: a PEM line, a JWT's header, and the openings of DER and OpenSSH. */
const commonOpenings =
  /-----[A-Z ]{1,40}-----|\beyJ(?:hbGci|0eXAi|raWQi)[\w-]{1,200}(?:\.(?=eyJ)|$)|\bM(?:II|IG|C4|Hc)[\w+/]{18,45}|\bb3BlbnNzaC1r[\w+/]{0,58}|\bQyNTUxOQAAAC/g;

/** What to hide of a value in text that is shown. A needless mask costs little here. */
export function addForText(finder: Finder, value: Value, isPublic: IsPublic): void {
  const { text, before, role } = value;
  // A real key that was pushed by mistake must not be shown to still more people, nor sent to a model.
  const isRealKey = role === 'credential' && text.length >= 12 && wordsOf(text).some(looksRandom);
  const isKnown = isPublic(text) && !isRealKey;
  if (before && !isPublic(before + text) && (role === 'credential' || !isKnown))
    finder.addLiteral(text, 'word', before);
  if (isKnown || text.length < 4) return;
  // Even a password as common as `postgres` is hidden where it is printed by itself.
  if (isOrdinary(text) && (role !== 'credential' || text.length < 6 || text.includes(' ')) && !/\d{4}/.test(text))
    return;

  if (isKey(text)) {
    finder.addLiteral(text, 'anywhere');
    finder.addPieces(text, 8);
    addEncoded(finder, text, 12);
    return;
  }

  for (const reading of unescaped(text)) {
    const placement = placementInText({ ...value, text: reading });
    for (const spelling of escaped(reading)) finder.addLiteral(spelling, placement);
    if (role === 'fragment' || isOrdinary(reading)) continue;
    // A host's name has lost its capitals.
    if (!isPlain(reading)) finder.addLiteral(reading.toLowerCase(), 'word');
    addEncoded(finder, reading, 12);
    if (!isOpaque(value) && reading.length <= maxLiteralLength) continue;
    for (const spelling of distinctInLetters(escaped(reading))) {
      finder.addPieces(spelling, 8, { only: looksRandom });
      finder.addPieces(spelling, 16);
    }
    for (const word of wordsOf(reading)) if (word.length > 12) finder.addPieces(word, 12);
    if (role !== 'token') addEnds(finder, reading);
  }
}

/** What to take out of files and commits. A needless mask damages someone's work here, so a match must be beyond chance. */
export function addForFiles(finder: Finder, value: Value, isPublic: IsPublic): void {
  const { before, role } = value;
  if (role === 'fragment' || isPublic(value.text) || isOrdinary(value.text)) return;
  if (before && (role === 'credential' || value.text.length >= 6)) finder.addLiteral(value.text, 'word', before);
  const isPhrase = before !== '' && value.text.length >= 8 && value.text.includes(' ');
  if (isPhrase) finder.addLiteral(value.text, 'word');
  if (!isOpaque(value) || (role !== 'credential' && isPlain(value.text))) return;

  for (const reading of unescaped(value.text)) {
    const own = reading.replace(commonOpenings, ' ').trim();
    if (own.length < (role === 'credential' ? 6 : 8)) continue;
    const placement = isPlain(reading) ? 'value' : placementOf(reading);
    for (const spelling of escaped(reading)) finder.addLiteral(spelling, placement);
    for (const spelling of distinctInLetters(escaped(own))) {
      finder.addPieces(spelling, 12, { only: looksRandom });
      finder.addPieces(spelling, 20, { stride: isKey(own) ? 4 : 1 });
    }
    addEncoded(finder, own, 20);
  }
}

/** Adds the text in base64 and in hex, wherever it stands in what was encoded. */
export function addEncoded(finder: Finder, text: string, pieceLength: number): void {
  for (const encoded of inBase64(text)) {
    const letters = encoded.replace(/[+/]/g, '').length;
    if (letters >= pieceLength) finder.addPieces(encoded, pieceLength, { stride: 4 });
    else if (encoded.length >= 7) finder.addLiteral(encoded, 'anywhere');
  }
  const hex = Buffer.from(text).toString('hex');
  if (hex.length >= 12) finder.addPieces(hex, Math.min(hex.length, pieceLength), { stride: 4 });
  if (text.length > 64) return;
  for (const printed of [text, `${text}\n`]) finder.addLiteral(Buffer.from(printed).toString('base64'), 'word');
}

function placementInText({ text, role }: Value): Placement {
  if (role === 'fragment' || isOrdinary(text)) return 'alone';
  if (isPlain(text)) return role === 'credential' || text.length >= 6 ? 'word' : 'alone';
  return placementOf(text);
}

/** A short text, or one of letters alone, could be a part of some other word. */
function placementOf(text: string): Placement {
  return text.length < 8 || (/^[\p{L} ]+$/u.test(text) && !looksRandom(text)) ? 'word' : 'anywhere';
}

/** Whether a piece of it is secret too. An address or a list has pieces that other text shares, and its parts are values. */
function isOpaque({ text, role }: Value): boolean {
  return role !== 'other' || !(isAddress(text) || /[\s:;]/.test(text));
}

/** What `head -c` and `tail -c` leave, where that is too short to be known as a piece. */
function addEnds(finder: Finder, text: string): void {
  for (let length = 5; length < Math.min(text.length, 20); length++) {
    for (const end of [text.slice(0, length), text.slice(-length)])
      if (!isOrdinary(end)) finder.addLiteral(end, length >= 8 && /\p{L}\d|\d\p{L}/u.test(end) ? 'word' : 'alone');
  }
}

function distinctInLetters(texts: readonly string[]): string[] {
  return [...new Map(texts.map((text) => [text.replace(/[^\p{L}\p{N}]/gu, ''), text])).values()];
}
