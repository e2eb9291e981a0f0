import type { ChildProcess } from 'node:child_process';

const beatMs = 1_000;
/** As long as a frozen worker keeps its jobs, so none is ended that could still have gone on. */
export const silenceSeconds = 20;

/** In a child: tells the launcher that its event loop still turns. */
export function sendHeartbeats(): void {
  // A beat fails only once the launcher is gone, which the lifeline deals with.
  const beat = (): unknown => process.send?.('beat', () => undefined);
  beat();
  setInterval(beat, beatMs).unref();
}

/**
 * In the launcher: calls `onFrozen` when a child that has begun to beat falls silent. Silence is counted in the
 * launcher's own ticks, so time in which both stood still, as on a sleeping laptop, is not held against the child.
 */
export function watchHeartbeats(child: ChildProcess, onFrozen: () => void): void {
  let missed: number | undefined;
  child.on('message', () => {
    missed = 0;
  });
  const ticks = setInterval(() => {
    if (missed !== undefined && ++missed * beatMs > silenceSeconds * 1000) onFrozen();
  }, beatMs);
  child.once('exit', () => clearInterval(ticks));
}
