import { execFileSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { serveOnLoopback } from '../../packages/testkit/src/index.ts';
import { type Files, folderOf } from './product.ts';

export interface Source {
  readonly url: string;
  /** By path. A URL is served as a redirect to it. */
  readonly pages: Map<string, string | Buffer | URL>;
}

/** A package source on loopback, for one check. */
export async function serveSource(): Promise<Source> {
  const pages: Source['pages'] = new Map();
  const { url, close } = await serveOnLoopback((request, response) => {
    const path = decodeURIComponent(request.url ?? '');
    const page = pages.get(path);
    if (page instanceof URL) response.writeHead(302, { location: page.href }).end();
    else if (page === undefined) response.writeHead(404).end();
    else response.writeHead(200, path.endsWith('/') ? { 'content-type': 'text/html' } : {}).end(page);
  });
  onTestFinished(close);
  return { url, pages };
}

export async function tarOf(files: Files): Promise<Buffer> {
  return execFileSync('tar', ['-czf', '-', ...Object.keys(files)], { cwd: await folderOf(files) });
}

/** With no entries for folders, which Go refuses. */
export async function zipOf(files: Files): Promise<Buffer> {
  const script = `import io, sys, zipfile
data = io.BytesIO()
with zipfile.ZipFile(data, 'w') as archive:
    for name in sys.argv[1:]: archive.write(name)
sys.stdout.buffer.write(data.getvalue())`;
  return execFileSync('python3', ['-c', script, ...Object.keys(files)], { cwd: await folderOf(files) });
}
