import type { Mode } from '@detent/modes';
import { createContext, use } from 'react';
import type { Outputs } from '~/client/trpc.ts';

/** The little that rows need of their space. It changes rarely, so that thousands of them need not render again. */
interface Scene {
  readonly spaceId: string;
  readonly mode: Mode;
  readonly conversations: Outputs['space']['get']['conversations'];
  readonly whyNotTalk: string | undefined;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error('useScene is only for rows inside a conversation.');
  return scene;
}
