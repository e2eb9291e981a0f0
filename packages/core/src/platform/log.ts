import { DrizzleQueryError } from 'drizzle-orm';
import { type Logger, pino, stdSerializers, stdTimeFunctions } from 'pino';
import { tellObservers } from './activity.ts';

/** One JSON object a line, on stderr. */
export function openLog(level: string): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: withoutQueryValues },
      hooks: {
        logMethod(args, write, severity) {
          const label = this.levels.labels[severity];
          if (label === 'warn' || label === 'error') tellObservers({ event: 'problem', level: label });
          write.apply(this, args);
        },
      },
    },
    process.stderr,
  );
}

/** The same services, with these ids on every line that they log. */
export function withLogIds<Holder extends { readonly log: Logger }>(
  holder: Holder,
  ids: Readonly<Record<string, string | null | undefined>>,
): Holder {
  return { ...holder, log: holder.log.child(ids) };
}

/** The message of a failed query lists its values, which are people's text and keys. */
function withoutQueryValues(error: Error): object {
  if (error instanceof DrizzleQueryError) return { message: error.cause?.message, query: error.query };
  const { type, message, stack } = stdSerializers.err(error);
  // One that another error wraps is quoted in both.
  const values = /\nparams: .*?(?=\n {4}at |$)/gs;
  return { type, message: message?.replace(values, ''), stack: stack?.replace(values, '') };
}
