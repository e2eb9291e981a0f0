import { type RefCallback, useCallback, useState } from 'react';

const storageKey = 'side-by-side';
const minWidth = 720;

interface SideBySide {
  readonly isOn: boolean;
  readonly fits: boolean;
  toggle(): void;
  /** For an element that is as wide as the diffs. */
  readonly measure: RefCallback<HTMLElement>;
}

/** The browser remembers the choice, which applies wherever there is room for it. */
export function useSideBySide(): SideBySide {
  const [wanted, setWanted] = useState(() => localStorage.getItem(storageKey) === 'true');
  const [fits, setFits] = useState(true);
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setFits(element.offsetWidth >= minWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  function toggle(): void {
    localStorage.setItem(storageKey, String(!wanted));
    setWanted(!wanted);
  }
  return { isOn: wanted && fits, fits, toggle, measure };
}
