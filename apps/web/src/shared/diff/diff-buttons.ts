const unfolding = {
  'data-expand-up': 'Show the next lines',
  'data-expand-down': 'Show the lines before',
  'data-expand-both': 'Show the lines between',
};

/** The library leaves its button without a name. */
export function namePicker({ numberElement }: { numberElement: HTMLElement }): void {
  numberElement.querySelector('button')?.setAttribute('aria-label', 'Add a finding here');
}

/** Those that unfold lines have no name either, and the keyboard cannot reach them. */
export function enableUnfolders(diff: HTMLElement): void {
  for (const button of diff.shadowRoot?.querySelectorAll<HTMLElement>('[data-expand-button]') ?? []) {
    button.ariaLabel = Object.entries(unfolding).find(([mark]) => button.hasAttribute(mark))?.[1] ?? null;
    button.tabIndex = 0;
    button.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      button.click();
    };
  }
}
