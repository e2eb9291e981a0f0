import { type Tab, tabsOf } from './tabs.ts';

/** In milliseconds. */
export interface ScreenSamples {
  readonly opens: number[];
  /** With Detent's own scripts in the browser's cache, as they are for anyone who uses it. */
  readonly reopens: number[];
  readonly reading: number[];
  readonly dragging: number[];
}

const scrollMs = 5000;
const readingPixelsPerMs = 3;

// What runs in the page is text, because the loader adds helpers to functions that the page does not have.
const scroller = `document.querySelector('section[aria-label=Review]')?.lastElementChild`;

/** Scrolls to the files as soon as they are there, and gives the time of the frame after a line of a diff shows. */
const firstDiff = `new Promise((resolve) => {
  const look = () => {
    const files = document.querySelector('section[aria-label=Files]:has(article)');
    files?.scrollIntoView();
    const line = files?.querySelector('diffs-container')?.shadowRoot?.querySelector('[data-line]');
    const isOnScreen = line?.offsetHeight && line.getBoundingClientRect().top < innerHeight;
    requestAnimationFrame(isOnScreen ? () => resolve(performance.now()) : look);
  };
  look();
})`;

/** Opens the review with an empty cache and then again, that many times, and scrolls the last one. */
export async function measureScreen(url: string, cookie: string, times: number): Promise<ScreenSamples> {
  const tabs = tabsOf(url, cookie);
  try {
    const opens: number[] = [];
    const reopens: number[] = [];
    for (;;) {
      const page = await tabs.open();
      for (const samples of [opens, reopens]) {
        await page.goto(url, { waitUntil: 'commit' });
        samples.push(await page.evaluate<number>(firstDiff));
      }
      if (opens.length === times) {
        const reading = await scroll(page, `${readingPixelsPerMs}`);
        return { opens, reopens, reading, dragging: await scroll(page, `list.scrollHeight / ${scrollMs}`) };
      }
      await page.close();
    }
  } finally {
    await tabs.close();
  }
}

/** Gives the time between frames. A slow frame does not slow the scrolling down, as it would not for a person. */
async function scroll(page: Tab, pixelsPerMs: string): Promise<number[]> {
  const frames = await page.evaluate<number[]>(`(async () => {
    const list = ${scroller};
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame), end = last + ${scrollMs}; last < end; ) {
      const now = await new Promise(requestAnimationFrame);
      list.scrollTop += (now - last) * ${pixelsPerMs};
      frames.push(now - last);
      last = now;
    }
    return frames;
  })()`);
  // An empty page would scroll smoothly too.
  await page.locator('[data-line]').last().waitFor();
  return frames;
}
