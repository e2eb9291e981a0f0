import type { CapabilityProfile } from './profiles.ts';
import { mayWrite } from './profiles.ts';

/** What runs a turn. */
export const transports = ['harness', 'claude-code'] as const;
export type Transport = (typeof transports)[number];

export const transportLabels: Record<Transport, string> = { harness: 'Built-in harness', 'claude-code': 'Claude Code' };

/** The MCP server under which Claude Code is served a turn's surface. */
export const surfaceServer = 'detent';

/** What Claude Code puts before the name of each of those tools. */
export const surfacePrefix = `mcp__${surfaceServer}__`;

/**
 * The profile as Claude Code's arguments. Its plan mode is only guidance, so the guarantee is in the rest: it has no
 * tool of its own, reads no settings, and asks its parent about each call.
 */
export function claudeCodeArguments(profile: CapabilityProfile): string[] {
  const servers = { mcpServers: { [surfaceServer]: { type: 'sdk', name: surfaceServer } } };
  return [
    ['--permission-mode', mayWrite(profile) ? 'default' : 'plan'],
    ['--tools', ''],
    ['--strict-mcp-config', '--mcp-config', JSON.stringify(servers)],
    ['--permission-prompt-tool', 'stdio'],
    ['--setting-sources', '', '--disable-slash-commands'],
    // Without it, `@../file` in a message would bring in files of the host.
    ['--restricted'],
    // A resumed session would otherwise keep the prompt, and so the mode, that it began with.
    ['--system-prompt-snapshot', 'off'],
  ].flat();
}

/** Sets right what Claude Code's own prompt says about its tools, its folder and its plan mode. */
export function claudeCodeGuidance(profile: CapabilityProfile): string {
  const instead = profile.output
    ? `Deliver with ${surfacePrefix}${profile.output.verb} instead.`
    : 'Do the task that you were given instead.';
  return [
    '# On Claude Code',
    `Call each tool that is named above with ${surfacePrefix} before its name. Claude Code's own tools do not exist here.`,
    'Your working directory is an empty folder. Only your tools reach the repository.',
    ...(mayWrite(profile)
      ? []
      : [
          `A reminder will speak of a plan file and of Claude Code's way to leave its plan mode. Neither exists here, and all of your tools are allowed. ${instead}`,
        ]),
  ].join('\n');
}
