const key = 'detent.workspace';

export function rememberWorkspace(workspaceId: string): void {
  localStorage.setItem(key, workspaceId);
}

export function lastWorkspace(): string | null {
  return localStorage.getItem(key);
}
