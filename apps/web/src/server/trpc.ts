import { type Caller, type Context, enter, type Ids, permit } from '@detent/core/access';
import { reportActivity } from '@detent/core/activity';
import type { Action } from '@detent/core/permissions';
import { asRefusal, isId, Refusal } from '@detent/core/platform';
import { initTRPC, TRPCError } from '@trpc/server';
import type { z } from 'zod';
import { errorShape } from './api-errors.ts';
import { answerOnce } from './idempotency.ts';
import type { Instance } from './instance.ts';

export interface RequestContext extends Instance {
  identify(): Promise<Caller | null>;
  /** The same on each try of one mutation from a browser. */
  readonly requestKey?: string | null;
}

const t = initTRPC.context<RequestContext>().create({
  isDev: false,
  errorFormatter: ({ error, path }) => errorShape(error, path),
});

export const { router } = t;

export const open = t.procedure.use(async ({ ctx, next, path, type }) => {
  const began = performance.now();
  const logIds: Record<string, string> = {};
  const result = await next({ ctx: { logIds } });
  const outcome = result.ok ? 'ok' : (asRefusal(result.error.cause) ?? result.error).code;
  const answered = { ...logIds, event: 'procedure', procedure: path, outcome, ms: performance.now() - began } as const;
  reportActivity(ctx.services.log, answered, type === 'mutation' ? 'info' : 'debug');
  if (!result.ok) throwIfRefusal(result.error.cause);
  return result;
});

/** Otherwise it would count as a fault of ours, and its message would be hidden. */
export function throwIfRefusal(error: unknown): void {
  const refusal = asRefusal(error);
  if (refusal) throw new TRPCError({ code: refusal.code, cause: refusal });
}

export const signedIn = open.use(async ({ ctx, next, path, type }) => {
  const actor = await ctx.identify();
  if (!actor) throw new Refusal('UNAUTHORIZED', 'Sign in, or send an API token.');
  ctx.logIds.userId = actor.user.id;
  const run = () => next({ ctx: { actor } });
  return type === 'mutation' && ctx.requestKey ? answerOnce(`${actor.user.id} ${path} ${ctx.requestKey}`, run) : run();
});

/** A procedure inside the workspace that its input's ids name, for callers who may do `action` there. */
export function permitted<Schema extends z.ZodType<Ids>>(action: Action, schema: Schema) {
  return signedIn.input(schema).use(async ({ ctx, input, next }) => {
    const entered = await enter(ctx.services, ctx.actor, input as Ids);
    for (const [field, id] of Object.entries({ ...(input as Ids), workspaceId: entered.workspaceId })) {
      if (field.endsWith('Id') && id && isId(id)) ctx.logIds[field] = id;
    }
    permit(entered, action);
    return next({ ctx: entered });
  });
}

type UseCase<Schema, Output> = (ctx: Context, input: z.output<Schema>) => Promise<Output>;

/** A `permitted` query that a use case answers. */
export function query<Schema extends z.ZodType<Ids>, Output>(
  action: Action,
  schema: Schema,
  answer: UseCase<Schema, Output>,
) {
  return permitted(action, schema).query(({ ctx, input }) => answer(ctx, input as z.output<Schema>));
}

/** A `permitted` mutation that a use case performs. */
export function mutation<Schema extends z.ZodType<Ids>, Output>(
  action: Action,
  schema: Schema,
  perform: UseCase<Schema, Output>,
) {
  return permitted(action, schema).mutation(({ ctx, input }) => perform(ctx, input as z.output<Schema>));
}
