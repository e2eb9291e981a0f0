import { expect, test } from 'vitest';
import { seatbelt } from './seatbelt.ts';

/** The rules, with each parameter's value in its place. Only macOS can tell whether it takes them. */
async function profileOf(accesses, ports) {
  const areas = Object.entries(accesses).map(([real, access]) => ({ real, access, isFolder: true, links: [] }));
  const { words } = await (await seatbelt('sandbox-exec')({ tmp: '/own' })).wrap({ areas, links: [], ports });
  const values = Object.fromEntries(words.filter((word) => /^P\d+=/.test(word)).map((word) => word.split('=')));
  return words[words.indexOf('-p') + 1].replace(/\(param "(\w+)"\)/g, (_, name) => values[name]).split('\n');
}

test('the profile allows connections only to the bridge’s ports, and to sockets in the command’s own folders', async () => {
  const rules = await profileOf({ '/usr': 'read', '/private/tmp': 'write', '/data/tree': 'write' }, [4000]);
  expect(rules.filter((rule) => rule.startsWith('(allow network-outbound'))).toEqual([
    '(allow network-outbound (remote ip "localhost:4000"))',
    '(allow network-outbound (remote unix-socket (subpath /data/tree)))',
  ]);
});

test('a data folder in /tmp is closed after /tmp is opened, and cannot be moved out of its rule', async () => {
  const rules = await profileOf({ '/private/tmp': 'write', '/private/tmp/a/data': 'none' }, []);
  expect(rules.filter((rule) => /file-read\* file-write\* \(subpath/.test(rule))).toEqual([
    '(allow file-read* file-write* (subpath /private/tmp))',
    '(deny file-read* file-write* (subpath /private/tmp/a/data))',
  ]);
  expect(rules).toContain('(deny file-write-unlink (literal /private/tmp/a))');
});
