import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Area } from '../confine/view.ts';
import { traceAll } from '../host/paths.ts';

/** 127.77.0.1, far from the loopback addresses that systems and projects use. */
const firstAddress = 0x7f_4d_00_01;

/** Whether it is one word of a hosts file. */
export function isName(host: string): boolean {
  return /^[a-z\d_.-]+$/.test(host);
}

/** Each of a session's names has a loopback address to itself, so that two can share a port. */
export function nameAddress(index: number): string {
  return [24, 16, 8, 0].map((shift) => ((firstAddress + index) >> shift) & 0xff).join('.');
}

/**
 * Stands in for /etc/hosts, so that commands resolve `names`. The file lies in `folder` and is named for its text, so
 * one that a running command has mounted never changes.
 */
export function hostsFile(folder: string, names: ReadonlyMap<string, string>): Area | undefined {
  const [original] = names.size > 0 ? traceAll(['/etc/hosts']) : [];
  if (!original) return undefined;
  const text = withNames(readFileSync(original.real, 'utf8'), names);
  const source = join(folder, `hosts-${createHash('sha256').update(text).digest('hex')}`);
  if (!existsSync(source)) {
    const draft = `${source}.${process.pid}`;
    writeFileSync(draft, text);
    renameSync(draft, source);
  }
  return { ...original, access: 'read', source };
}

/** A resolver answers with every line that has a name, so the host's own lines lose these. */
export function withNames(hosts: string, names: ReadonlyMap<string, string>): string {
  const kept = hosts.split('\n').flatMap((line) => {
    const [address, ...aliases] = line.replace(/#.*/, '').trim().split(/\s+/);
    const others = aliases.filter((alias) => !names.has(alias.toLowerCase()));
    return others.length > 0 ? [[address, ...others]] : [];
  });
  const added = [...names].map(([name, address]) => [address, name]);
  return [...kept, ...added].map((words) => `${words.join(' ')}\n`).join('');
}
