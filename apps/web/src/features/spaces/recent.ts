import { useEffect } from 'react';
import { useWorkspace } from '~/shared/client/workspace.ts';

interface Visit {
  readonly id: string;
  readonly name: string;
}

const kept = 6;

function useKey(): string {
  const { user, workspaceId } = useWorkspace();
  return `recent:${user.id}:${workspaceId}`;
}

function read(key: string): Visit[] {
  return JSON.parse(localStorage.getItem(key) ?? '[]');
}

export function useRememberVisit({ id, name }: Visit): void {
  const key = useKey();
  useEffect(() => {
    const others = read(key).filter((visit) => visit.id !== id);
    localStorage.setItem(key, JSON.stringify([{ id, name }, ...others].slice(0, kept)));
  }, [key, id, name]);
}

/** The spaces that this person had open in this browser, the latest first. */
export function useRecentSpaces(): Visit[] {
  return read(useKey());
}
