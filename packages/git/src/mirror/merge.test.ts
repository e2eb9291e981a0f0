import { expect, test } from 'vitest';
import { by, project } from '../space.fixture.ts';

/** A space whose base has moved on: `a.txt` changed there, and `theirs.txt` is new. */
async function behind() {
  const made = await project();
  const { source, remote, mirror, space } = made;
  const other = await source.commit({ 'a.txt': 'theirs\n', 'theirs.txt': 'new\n' });
  await mirror.fetch(remote);
  async function merge() {
    const merged = await mirror.merge(space.state, other, by);
    if (merged) await space.moveTo(merged.state);
    return merged?.conflicts;
  }
  return { ...made, other, merge };
}

async function conflicted() {
  const made = await behind();
  await made.space.run('echo mine > a.txt; git commit -qam Mine; echo draft > draft.txt');
  const before = made.space.state;
  expect(await made.merge()).toEqual(['a.txt']);
  return { ...made, before };
}

test('an update fast-forwards, and uncommitted work stays uncommitted', async () => {
  const { space, other, merge } = await behind();
  await space.write({ 'draft.txt': 'draft\n' });
  expect(await merge()).toEqual([]);
  expect([space.state.head, await space.uncommitted()]).toEqual([other, ['draft.txt']]);
  expect(await merge()).toBeUndefined();
});

test('branches that parted get a merge commit', async () => {
  const { mirror, space, other, merge } = await behind();
  await space.run('echo mine > mine.txt; git add .; git commit -qm Mine; echo draft > draft.txt');
  const mine = space.state.head;
  expect(await mirror.mergeBase(mine, other)).toBe(space.base.head);
  expect(await merge()).toEqual([]);
  expect(await space.run('git log -1 --format=%P; git status --short')).toBe(`${mine} ${other}\n?? draft.txt`);
});

test('a conflict with uncommitted work keeps both sides, and cannot be committed until it is resolved', async () => {
  const { space, merge } = await behind();
  await space.write({ 'a.txt': 'mine\n' });
  expect(await merge()).toEqual(['a.txt']);
  expect(await space.read('a.txt')).toMatch(/^<{7} .*\nmine\n={7}\ntheirs\n>{7} /);
  await expect(space.commit()).rejects.toThrow(/conflict markers in a.txt/);
});

test('conflicting commits leave head where it was, and the next commit concludes the merge', async () => {
  const { space, other, before, merge } = await conflicted();
  expect(space.state.head).toBe(before.head);
  await expect(space.commit()).rejects.toThrow(/conflict markers in a.txt/);
  await expect(merge()).rejects.toThrow(/earlier merge is not finished/);

  await space.write({ 'a.txt': 'both\n' });
  await space.commit();
  expect(await space.run('git log -1 --format=%P; cat *')).toBe(`${before.head} ${other}\nboth\ndraft\nnew`);
});

test('the agent can conclude a merge in the shell', async () => {
  const { space, merge } = await conflicted();
  await space.run('echo both > a.txt; git commit -qam Merge');
  expect([await merge(), await space.uncommitted()]).toEqual([undefined, []]);
});

test('markers that were committed in the shell cannot be pushed', async () => {
  const { remote, mirror, space } = await conflicted();
  await space.run('git commit -qam Merge');
  await expect(mirror.push(remote, space.state.head, 'work')).rejects.toThrow(/conflict markers in a.txt/);
});

test('a merge that was abandoned, by a restore or in the shell, can be tried again', async () => {
  const { mirror, space, before, merge } = await conflicted();
  await space.moveTo(await mirror.restore(space.state, before.snapshot));
  expect(space.state).toEqual(before);
  expect(await merge()).toEqual(['a.txt']);
  await space.run('git merge --abort');
  expect(await merge()).toEqual(['a.txt']);
});

test("a merge that fails shows git's reason", async () => {
  const { source, remote, mirror, space } = await project();
  await source.git('checkout', '--orphan', 'unrelated');
  const other = await source.commit({ 'b.txt': 'x\n' });
  await mirror.fetch(remote);
  await expect(mirror.merge(space.state, other, by)).rejects.toThrow(/Git said: .*unrelated histories/);
  await expect(mirror.mergeBase(space.state.head, other)).rejects.toThrow(/no history in common/);
});
