import { execFile } from 'node:child_process';
import { constants, openSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The two descriptors of a pipe. */
export interface Pipe {
  readonly read: number;
  readonly write: number;
}

const batchSize = 32;
const spare: Pipe[] = [];
let making: Promise<void> | undefined;

/**
 * A real pipe, for one use. What Node calls a pipe is a socket, on which `> /dev/stderr` fails. Node cannot make any
 * other, so they are made in batches as named pipes, and lose their names at once.
 */
export async function takePipe(): Promise<Pipe> {
  for (;;) {
    const pipe = spare.pop();
    if (pipe) return pipe;
    making ??= makeBatch().finally(() => {
      making = undefined;
    });
    await making;
  }
}

async function makeBatch(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'detent-pipes-'));
  try {
    const paths = Array.from({ length: batchSize }, (_, at) => join(folder, String(at)));
    await promisify(execFile)('/bin/sh', ['-c', 'command -p mkfifo "$@" || mkfifo "$@"', 'sh', ...paths]);
    for (const path of paths) {
      // In this order, neither call waits for the other end.
      const read = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      spare.push({ read, write: openSync(path, constants.O_WRONLY) });
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
