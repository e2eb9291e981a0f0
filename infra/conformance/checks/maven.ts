import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { runInSpace, startProduct } from '../product.ts';
import { pathWith } from '../programs.ts';
import { serveSource } from '../sources.ts';

const parent = '<groupId>example.madeup</groupId><artifactId>parent</artifactId><version>1</version>';
const pomOf = (body: string): string =>
  `<project><modelVersion>4.0.0</modelVersion>${body}<packaging>pom</packaging></project>`;

test('Maven fetches a parent project from the mirror in the server’s settings.xml', async () => {
  const mirror = await serveSource();
  mirror.pages.set('/example/madeup/parent/1/parent-1.pom', pomOf(parent));
  mirror.pages.set(
    '/example/madeup/parent/1/parent-1.pom.sha1',
    createHash('sha1').update(pomOf(parent)).digest('hex'),
  );
  const entry = `<mirror><id>own</id><mirrorOf>*</mirrorOf><url>${mirror.url}</url></mirror>`;
  const settings = { '.m2/settings.xml': `<settings><mirrors>${entry}</mirrors></settings>` };
  const team = await startProduct({ PATH: await pathWith('mvn') }, settings);
  const files = { 'pom.xml': pomOf(`<parent>${parent}</parent><artifactId>sample</artifactId>`) };
  expect(await runInSpace(team, files, 'mvn --batch-mode validate')).toContain('Downloaded from own');
});
