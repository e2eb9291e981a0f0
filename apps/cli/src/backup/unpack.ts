import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract, type Header } from 'tar-stream';
import { ZodError } from 'zod';
import { entries, type Manifest, readManifest } from './manifest.ts';

interface Places {
  readonly home: string;
  readonly dumpFile: string;
  readonly shippedMigrations: number;
  readonly signal?: AbortSignal;
}

interface Unpacked {
  readonly manifest: Manifest;
  readonly secret: string | undefined;
}

class Damaged extends Error {}

/** Returns only once the whole file has been read, and its checksum is right. */
export async function unpackArchive(file: string, places: Places): Promise<Unpacked> {
  const archive = extract();
  const reading = pipeline(createReadStream(file), createGunzip(), archive, { signal: places.signal }).then(
    () => undefined,
    (error: Error) => error,
  );
  let manifest: Manifest | undefined;
  let secret: string | undefined;
  try {
    for await (const entry of archive) {
      const { header } = entry;
      const content = entry as AsyncIterable<Buffer>;
      if (header.name === entries.manifest) manifest = readManifest(await text(content), places.shippedMigrations);
      else if (!manifest) throw new Damaged();
      else if (header.name === entries.secret) secret = (await text(content)).trim();
      else if (header.name === entries.dump) await save(content, places.dumpFile);
      else await unpackMirrorEntry(header, content, places.home);
    }
    const failure = await reading;
    if (failure) throw failure;
    if (!manifest || !existsSync(places.dumpFile)) throw new Damaged();
    return { manifest, secret };
  } catch (error) {
    archive.destroy();
    // An entry only says that it ended early. Why it did is known upstream.
    const failure = await reading;
    places.signal?.throwIfAborted();
    if (![error, failure].some(isDamage)) throw error;
    throw new Error(`${file} is damaged or cut short, or is not a backup of Detent. Try another copy of it.`);
  }
}

function isDamage(error: unknown): boolean {
  if (error instanceof Damaged || error instanceof SyntaxError || error instanceof ZodError) return true;
  const { code = '', message = '' } = (error ?? {}) as NodeJS.ErrnoException;
  return code.startsWith('Z_') || /tar header|Unexpected end of data/i.test(message);
}

/** Nothing lands outside `mirrors`: no name climbs, and the only link is the one that every mirror has. */
async function unpackMirrorEntry(header: Header, content: AsyncIterable<Buffer>, home: string): Promise<void> {
  const { name, type, linkname } = header;
  if (!name.startsWith('mirrors/') || name.split('/').includes('..')) throw new Damaged();
  const path = join(home, name);
  if (type === 'file') return save(content, path);
  if (type === 'directory') await mkdir(path);
  else if (type === 'symlink' && linkname === '../upstream.git/shallow') await symlink(linkname, path);
  else throw new Damaged();
  await text(content);
}

function save(content: AsyncIterable<Buffer>, path: string): Promise<void> {
  return pipeline(Readable.from(content), createWriteStream(path, { flags: 'wx' }));
}
