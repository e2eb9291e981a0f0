import { expect, test } from 'vitest';
import type { Rect } from './geometry.ts';
import { layOut } from './layout.ts';

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const many = (make: (at: number) => { dependsOn: string[]; parent?: string }) =>
  Array.from({ length: 200 }, (_, at) => ({ key: `${at}`, ...make(at) }));

test.each([
  ['a tangle', many((at) => ({ dependsOn: [at - 1 - (at % 7), at - 9].filter((n) => n >= 0).map(String) }))],
  ['a fan', many((at) => ({ dependsOn: at > 0 ? ['0'] : [] }))],
  [
    'a tree',
    many((at) => (at < 10 ? { dependsOn: at > 0 ? [`${at - 1}`] : [] } : { dependsOn: [], parent: `${at % 10}` })),
  ],
])('%s of 200 nodes has no card on another, and every line runs down', (_, nodes) => {
  const { boxes, routes } = layOut(nodes);
  const cards = boxes.filter(({ kind }) => kind === 'card');
  expect(boxes.filter(({ kind }) => kind !== 'bundle')).toHaveLength(200);
  expect(cards.filter((one) => cards.some((other) => other !== one && overlap(one, other)))).toEqual([]);
  expect(routes.filter(({ points }) => (points.at(0)?.y ?? 0) >= (points.at(-1)?.y ?? 0))).toEqual([]);
});

test('a row holds what can run at once, and the drawing is no wider than its widest row', () => {
  const graph = { a: [], b: ['a'], c: ['a'], d: ['a'], e: ['d'], f: ['b', 'c', 'e'] };
  const { boxes, width } = layOut(Object.entries(graph).map(([key, dependsOn]) => ({ key, dependsOn })));
  const row = boxes.filter(({ y }) => y === boxes[1]?.y).toSorted((one, other) => one.x - other.x);
  expect(row.map(({ key }) => key)).toEqual(['b', 'c', 'd']);
  expect([row[0].x, row[2].x + row[2].width]).toEqual([0, width]);
});

test('a graph with cycles and unknown keys is still drawn, so that it can be mended', () => {
  const { boxes } = layOut([
    { key: 'constructor', dependsOn: ['b', 'gone'], parent: 'b' },
    { key: 'b', dependsOn: ['constructor', 'b'], parent: 'constructor' },
  ]);
  expect(boxes.map(({ key }) => key)).toEqual(['constructor', 'b']);
});
