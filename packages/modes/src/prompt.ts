import type { ToolFacts } from './effects.ts';
import type { CapabilityProfile } from './profiles.ts';
import { mayWrite } from './profiles.ts';

/** The mode's part of the system prompt. It names only tools that are on the surface. */
export function promptBlock(profile: CapabilityProfile, surface: readonly ToolFacts[]): string {
  const names = surface.map((tool) => tool.name);
  const guidance = profile.guidance.filter((line) => toolsNamedIn(line).every((name) => names.includes(name)));
  return [
    `# ${profile.label} mode`,
    `Your tools: ${names.join(', ')}. No others exist in this turn, whatever earlier turns used.`,
    ...(mayWrite(profile) ? [] : ['You are read-only: you cannot change files or run commands.']),
    ...guidance.map((line) => `- ${line}`),
  ].join('\n');
}

function toolsNamedIn(line: string): string[] {
  return line.match(/(?<=`)\w+(?=`)/g) ?? [];
}
