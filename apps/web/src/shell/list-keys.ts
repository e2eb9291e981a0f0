import { type RefCallback, useCallback } from 'react';

const steps: Partial<Record<string, number>> = { j: 1, k: -1 };

/** A ref for a list, in which `j` and `k` then move the focus between the elements marked `data-row`. */
export function useListKeys(): RefCallback<HTMLElement> {
  return useCallback((list: HTMLElement) => {
    function move(event: KeyboardEvent): void {
      const step = steps[event.key];
      const focused = document.activeElement;
      const isTaken = focused?.closest('input, textarea, select, [role=dialog], [role=menu]');
      if (!step || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      const rows = [...list.querySelectorAll<HTMLElement>('[data-row]')];
      rows[Math.max(0, rows.findIndex((row) => row.contains(focused)) + step)]?.focus();
    }
    document.addEventListener('keydown', move);
    return () => document.removeEventListener('keydown', move);
  }, []);
}
