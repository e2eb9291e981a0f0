const patienceMs = 10_000;

let landing: AbortController | undefined;

/**
 * Scrolls to an element and focuses it, as soon as it has been drawn. The diffs around it may still be arriving, so it
 * is held in place until the reader does something. A later call takes the place of this one.
 */
export function scrollToElement(find: () => HTMLElement | null, place?: ScrollLogicalPosition): void {
  landing?.abort();
  const own = new AbortController();
  landing = own;
  const signal = AbortSignal.any([own.signal, AbortSignal.timeout(patienceMs)]);
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, () => own.abort(), { signal, capture: true, passive: true });
  }
  let landed: { on: HTMLElement; pageHeight?: number } | undefined;
  const land = (): void => {
    if (signal.aborted) return;
    const element = find();
    const pageHeight = element?.closest('.overflow-y-auto')?.scrollHeight;
    if (element?.offsetHeight && (element !== landed?.on || pageHeight !== landed.pageHeight)) {
      element.scrollIntoView({ block: place ?? (element.offsetHeight > innerHeight / 2 ? 'start' : 'center') });
      if (element !== landed?.on) element.focus({ preventScroll: true });
      landed = { on: element, pageHeight };
    }
    requestAnimationFrame(land);
  };
  land();
}
