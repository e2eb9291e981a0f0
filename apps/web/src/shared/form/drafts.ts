import { use } from 'react';
import { toast } from 'sonner';
import { WorkspaceContext } from '~/shared/client/workspace.ts';

export interface DraftStore<Draft> {
  read(): Draft | undefined;
  /** Undefined removes it. */
  write(draft: Draft | undefined): void;
}

/**
 * Where this person's unsent work on one thing is kept. Without a name, nothing is.
 * Each tab has a copy that no other tab can replace, and the browser keeps the latest for when the tab has closed.
 */
export function useDraftStore<Draft>(name: string | undefined): DraftStore<Draft> {
  const scope = useScope();
  const key = name && scope && scope + name;
  if (!key) return { read: () => undefined, write: () => undefined };
  return {
    read() {
      const kept = sessionStorage.getItem(key) ?? localStorage.getItem(key);
      if (kept === null) return undefined;
      sessionStorage.setItem(key, kept);
      return JSON.parse(kept);
    },
    write: (draft) => (draft === undefined ? forget(key) : keep(key, JSON.stringify(draft))),
  };
}

/** The names of this person's drafts that start with `prefix`. */
export function useDraftNames(prefix: string): string[] {
  const scope = useScope();
  if (!scope) return [];
  const keys = new Set([...Object.keys(sessionStorage), ...Object.keys(localStorage)]);
  return [...keys].filter((key) => key.startsWith(scope + prefix)).map((key) => key.slice(scope.length));
}

function useScope(): string | undefined {
  const current = use(WorkspaceContext);
  return current ? `draft:${current.user.id}:${current.workspace.id}:` : undefined;
}

function keep(key: string, draft: string): void {
  try {
    sessionStorage.setItem(key, draft);
    localStorage.setItem(key, draft);
  } catch {
    toast.warning('This browser has no room for your draft. Save it before you leave the page.', { id: key });
  }
}

function forget(key: string): void {
  // Unless the latest is another tab's.
  if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
  sessionStorage.removeItem(key);
}
