import { expect, test } from 'vitest';
import { timeScale } from './time-scale.ts';

const minutes = (from: number, to: number) => ({ from: from * 60_000, to: to * 60_000 });

test('work that overlaps is counted once, and a night in which nothing ran takes no room', () => {
  const scale = timeScale([minutes(600, 604), minutes(1, 5), minutes(2, 3)]);
  expect(scale.breaks).toEqual([minutes(5, 600)]);
  expect([1, 3, 5, 600, 604].map((minute) => scale.place(minute * 60_000))).toEqual([0, 0.25, 0.5, 0.5, 1]);
  expect(scale.ticks).toEqual([0, 120_000, 240_000, 360_000]);
});

test('a run in which nothing has started still has a scale', () => {
  expect(timeScale([])).toMatchObject({ length: 1000, breaks: [], ticks: [0] });
});
