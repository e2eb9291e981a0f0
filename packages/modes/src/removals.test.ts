import { expect, test } from 'vitest';
import { exemptDisposable } from './removals.ts';

test.each([
  ['only disposable files', true, ['dist'], ['processSpawn']],
  ['one other file too', true, ['dist', 'src'], ['processSpawn', 'fileDelete']],
  ['what nobody knows', true, undefined, ['processSpawn', 'fileDelete']],
  ['disposable files with no sandbox', false, ['dist'], ['processSpawn', 'fileDelete']],
])('the effects of removing %s', async (_, sandboxed, paths, effects) => {
  const act = { effects: ['processSpawn', 'fileDelete'], removes: paths?.map((path) => ({ path })) };
  const [judged] = await exemptDisposable({ sandboxed }, [act], async ({ path }) => path === 'dist');
  expect(judged.effects).toEqual(effects);
});
