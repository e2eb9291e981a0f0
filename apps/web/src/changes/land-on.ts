const patienceMs = 10_000;

let frame = 0;

/** Scrolls to an element and focuses it, as soon as it has been drawn. A later call takes the place of this one. */
export function landOn(find: () => HTMLElement | null, place: (element: HTMLElement) => ScrollLogicalPosition): void {
  cancelAnimationFrame(frame);
  const giveUpAt = performance.now() + patienceMs;
  const land = (): void => {
    const element = find();
    if (element?.offsetHeight) {
      element.scrollIntoView({ block: place(element) });
      element.focus({ preventScroll: true });
    } else if (performance.now() < giveUpAt) frame = requestAnimationFrame(land);
  };
  land();
}
