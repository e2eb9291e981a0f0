import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { runInSpace, startProduct } from '../product.ts';
import { pathWith } from '../programs.ts';
import { serveSource, tarOf } from '../sources.ts';

const manifestOf = (name: string): string => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;

test('Cargo builds with a crate from the server’s source replacement, and from that index’s download host', async () => {
  const [index, store] = [await serveSource(), await serveSource()];
  const crate = await tarOf({
    'madeup-1.0.0/Cargo.toml': manifestOf('madeup'),
    'madeup-1.0.0/src/lib.rs': 'pub const ANSWER: u32 = 42;\n',
  });
  const cksum = createHash('sha256').update(crate).digest('hex');
  store.pages.set('/madeup/1.0.0/download', crate);
  index.pages.set('/config.json', JSON.stringify({ dl: store.url }));
  index.pages.set('/ma/de/madeup', JSON.stringify({ name: 'madeup', vers: '1.0.0', deps: [], features: {}, cksum }));

  const settings = `[source.crates-io]\nreplace-with = "own"\n\n[source.own]\nregistry = "sparse+${index.url}/"\n`;
  const team = await startProduct({ PATH: await pathWith('cargo') }, { '.cargo/config.toml': settings });
  const files = {
    '.gitignore': 'target\n',
    'Cargo.toml': `${manifestOf('sample')}\n[dependencies]\nmadeup = "1"\n`,
    'src/lib.rs': '#[test]\nfn answers() {\n    assert_eq!(madeup::ANSWER, 42);\n}\n',
  };
  expect(await runInSpace(team, files, 'cargo test --lib')).toContain('1 passed');
});
