import { type RefCallback, useCallback } from 'react';

const steps: Partial<Record<string, number>> = { j: 1, k: -1 };

/** Whether a single key belongs to a field, a dialog or a menu, and so is no shortcut. */
export function isTyping(): boolean {
  return Boolean(
    document.activeElement?.closest('input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]'),
  );
}

/** The key, if it was pressed alone and is not meant for something else. */
export function shortcutOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  return isTyping() || ctrlKey || metaKey || altKey ? undefined : key;
}

/** 1 for `j` and -1 for `k`. */
export function stepOf(event: KeyboardEvent): number | undefined {
  return steps[shortcutOf(event) ?? ''];
}

/** A ref for a list, in which `j` and `k` then move the focus between the elements marked `data-row`. */
export function useListKeys(): RefCallback<HTMLElement> {
  return useCallback((list: HTMLElement) => {
    function move(event: KeyboardEvent): void {
      const step = stepOf(event);
      const focused = document.activeElement;
      if (!step) return;
      const rows = [...list.querySelectorAll<HTMLElement>('[data-row]')];
      rows[Math.max(0, rows.findIndex((row) => row.contains(focused)) + step)]?.focus();
    }
    document.addEventListener('keydown', move);
    return () => document.removeEventListener('keydown', move);
  }, []);
}
