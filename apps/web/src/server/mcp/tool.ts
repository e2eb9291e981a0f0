import type { Context } from '@detent/core/access';
import type { LiveEvents } from '@detent/core/live';
import type { Action, permissions } from '@detent/core/permissions';
import type { z } from 'zod';

/** What a tool has besides its caller. `signal` aborts when the client gives up. */
export interface Call {
  readonly live: LiveEvents;
  readonly signal: AbortSignal;
}

export interface McpTool<Schema extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  /** The least that its caller must be allowed. Its use case may ask for more. */
  readonly action: TokenAction;
  /** Never with a `workspaceId`: the workspace is the token's. */
  readonly input: Schema;
  run(ctx: Context, input: z.output<Schema> & { readonly workspaceId: string }, call: Call): Promise<object>;
}

/** A tool cannot even be declared for what needs a browser. */
type TokenAction = { [Name in Action]: (typeof permissions)[Name]['token'] extends true ? Name : never }[Action];

export function tool<Schema extends z.ZodObject>(definition: McpTool<Schema>): McpTool {
  return definition as McpTool;
}

export const withoutWorkspace = { workspaceId: true } as const;

/** The whole address of a page, for a person to open. */
export function link({ config }: Context, path: string): string {
  return config.url + path;
}
