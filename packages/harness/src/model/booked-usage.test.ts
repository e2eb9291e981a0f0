import { UsageTracker } from '@detent/providers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bookedUsage } from './booked-usage.ts';

const reserved = { inputTokens: 9000, outputTokens: 8000, cacheReadTokens: 0, cacheWriteTokens: 0 };
const hello = [{ type: 'text', text: 'Hello!' }] as const;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Books a request that is sent, stays silent for so long, and then ends in that way. */
function bookedAfter(seconds: number, end: (tracker: UsageTracker) => void, reply?) {
  const tracker = new UsageTracker();
  tracker.sent();
  vi.advanceTimersByTime(seconds * 1000);
  end(tracker);
  const { state, inputTokens, outputTokens } = bookedUsage(reserved, { reply, tracker, ms: seconds * 1000 });
  return [state, inputTokens, outputTokens];
}

const breaks = () => undefined;
const writes = (tracker: UsageTracker) => tracker.read({ choices: [{ delta: { content: 'Hello!' } }] });

test('silence before a break counts as thinking, up to the worst case', () => {
  expect(bookedAfter(60, breaks)).toEqual(['estimated', 9000, 3000]);
  expect(bookedAfter(900, breaks)).toEqual(['estimated', 9000, 8000]);
});

test('a few words do not hide the thinking before them, whether the request then breaks or is stopped', () => {
  expect(bookedAfter(60, writes)).toEqual(['estimated', 9000, 3000]);
  expect(bookedAfter(60, writes, { parts: hello, usage: null, cutShort: 'stopped' })).toEqual([
    'estimated',
    9000,
    3000,
  ]);
});

test('a slow server that answers without counts is booked at what it wrote', () => {
  expect(bookedAfter(60, writes, { parts: hello, usage: null })).toEqual(['estimated', 9000, 2]);
});

test('an error inside a stream is a refusal only if it comes early, and before any sign of work', () => {
  const fails = (tracker: UsageTracker) => tracker.failed();
  const failsAfter = (event) => (tracker: UsageTracker) => {
    tracker.read(event);
    tracker.failed();
  };
  expect(bookedAfter(19, fails)).toEqual(['refused', 0, 0]);
  expect(bookedAfter(20, fails)).toEqual(['estimated', 9000, 1000]);
  expect(bookedAfter(5, failsAfter({ type: 'response.output_item.added' }))).toEqual(['estimated', 9000, 250]);
  const start = { type: 'message_start', message: { usage: { input_tokens: 700, output_tokens: 1 } } };
  expect(bookedAfter(5, failsAfter(start))).toEqual(['estimated', 700, 250]);
});

test('the provider’s own counts win over any estimate', () => {
  const failed = { type: 'response.failed', response: { usage: { input_tokens: 700, output_tokens: 40 } } };
  expect(bookedAfter(60, (tracker) => tracker.read(failed))).toEqual(['estimated', 700, 40]);
});
