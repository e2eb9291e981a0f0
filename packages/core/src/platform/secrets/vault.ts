import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';
import { Refusal } from '../errors.ts';
import { enterAgain, type KeyName } from './key-names.ts';

const ivBytes = 12;
const tagBytes = 16;

/** Encrypts what is stored, with AES-256-GCM under a key derived from DETENT_SECRET. */
export class Vault {
  readonly #secret: string;
  readonly #key: Buffer;

  constructor(secret: string) {
    this.#secret = secret;
    this.#key = this.derive('vault');
  }

  /** A key for one purpose, which tells nothing about the others. */
  derive(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#secret, 'detent', purpose, 32));
  }

  seal(text: string): string {
    const iv = randomBytes(ivBytes);
    const cipher = createCipheriv('aes-256-gcm', this.#key, iv);
    return Buffer.concat([iv, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]).toString('base64');
  }

  /** Refuses, with what to enter again and where, if it was sealed under another secret. */
  open(sealed: string, name: KeyName): string {
    const text = this.tryOpen(sealed);
    if (text === undefined) throw new Refusal('BAD_REQUEST', enterAgain(name), name.failureCode);
    return text;
  }

  /** Undefined if it was sealed under another secret. */
  tryOpen(sealed: string): string | undefined {
    const bytes = Buffer.from(sealed, 'base64');
    const decipher = createDecipheriv('aes-256-gcm', this.#key, bytes.subarray(0, ivBytes));
    decipher.setAuthTag(bytes.subarray(-tagBytes));
    try {
      return Buffer.concat([decipher.update(bytes.subarray(ivBytes, -tagBytes)), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }
}

/** Whether a sealed JSON object is `{}`. Sealing keeps a text's length, so this needs no secret. */
export function isEmptyRecord(sealed: string): boolean {
  return Buffer.byteLength(sealed, 'base64') === ivBytes + '{}'.length + tagBytes;
}

/** A bearer secret. Only its hash is stored. */
export function newToken(prefix: string): { token: string; tokenHash: string } {
  const token = `${prefix}_${randomBytes(24).toString('hex')}`;
  return { token, tokenHash: hashToken(token) };
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token.trim()).digest('hex');
}
