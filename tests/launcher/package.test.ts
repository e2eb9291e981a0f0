import { chown, copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@detent/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { checkout } from './build.ts';
import { scratchMachine } from './machine.ts';

const nobody = 65534;

test('the packed tarball installs a detent that an ordinary user can run outside the checkout', async () => {
  const machine = await scratchMachine();
  const packed = await execa('npm', ['pack', '--silent', '--pack-destination', machine.dir], { cwd: checkout });
  await execa('npm', ['install', '--global', '--offline', '--prefix', machine.dir, join(machine.dir, packed.stdout)]);
  const detent = join(machine.dir, 'bin/detent');
  expect((await execa(detent, ['--version'])).stdout).toBe(version);

  const uid = process.getuid?.() === 0 ? nobody : undefined;
  if (uid) await chown(machine.dir, uid, uid);
  // Root's Node may lie in root's home folder. A copy works only if its libraries are not beside it.
  const { failed } = await execa(process.execPath, ['--version'], { uid, reject: false });
  const node = failed ? join(machine.dir, 'bin/node') : process.execPath;
  if (failed) await copyFile(process.execPath, node);
  // As after `sudo -u`, the current folder is closed to that user.
  await machine.run('start', { command: [node, detent], uid, cwd: await scratchFolder() }).printed('Press Ctrl-C');

  const origin = `http://127.0.0.1:${machine.port}`;
  const page = await (await fetch(origin)).text();
  const script = /\/_next\/static\/[^"]+\.js/.exec(page)?.[0];
  expect((await fetch(`${origin}${script}`)).headers.get('content-type')).toContain('javascript');
});
