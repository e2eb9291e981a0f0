import { createWriteStream } from 'node:fs';
import { open, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { type Pack, pack } from 'tar-stream';
import { entries, type Manifest } from './manifest.ts';
import { ifGone, mirrorFiles } from './mirror-files.ts';

interface Contents {
  readonly manifest: Manifest;
  readonly secret: string | undefined;
  readonly dumpFile: string;
  readonly home: string;
}

/** Writes a tar archive. gzip's checksum is what later shows any damage. */
export async function packArchive(file: string, contents: Contents, signal?: AbortSignal): Promise<void> {
  const archive = pack();
  fill(archive, contents).then(
    () => archive.finalize(),
    (error) => archive.destroy(error),
  );
  const output = createWriteStream(file, { mode: 0o600, flush: true });
  await pipeline(archive, createGzip({ level: constants.Z_BEST_SPEED }), output, { signal });
}

async function fill(archive: Pack, { manifest, secret, dumpFile, home }: Contents): Promise<void> {
  archive.entry({ name: entries.manifest, mode: 0o600 }, `${JSON.stringify(manifest, null, 2)}\n`);
  if (secret) archive.entry({ name: entries.secret, mode: 0o600 }, `${secret}\n`);
  await addFile(archive, entries.dump, dumpFile);
  for await (const { name, found } of mirrorFiles(home)) {
    const path = join(home, name);
    if (found.isFile()) await addFile(archive, name, path).catch(ifGone);
    else if (found.isDirectory()) archive.entry({ name, type: 'directory', mode: 0o700 });
    else if (found.isSymbolicLink() && name.split('/').length > 2) {
      archive.entry({ name, type: 'symlink', linkname: await readlink(path) });
    } else
      throw new Error(`${path} is not a plain file or folder, so it cannot be backed up. Move it out or replace it.`);
  }
}

/** Git replaces a file by renaming, so one that is open keeps its size. */
async function addFile(archive: Pack, name: string, path: string): Promise<void> {
  const source = await open(path);
  try {
    const { size, mtime } = await source.stat();
    await pipeline(source.createReadStream(), archive.entry({ name, size, mtime, mode: 0o600 }));
  } finally {
    await source.close();
  }
}
