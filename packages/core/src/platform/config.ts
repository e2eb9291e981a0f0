import { homedir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import type { Limits } from '@detent/modes';
import { z } from 'zod';
import { errorMap } from './input/validation.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Address {
  readonly port: number;
  readonly host: string;
  /** The origin that people use. */
  readonly url: string;
}

export interface Config extends Address {
  readonly home: string;
  /** Only this machine's workers use it, and everything in it can be rebuilt. */
  readonly checkoutsDir: string;
  /** What environments and package caches may take there together. */
  readonly checkoutsDiskMb: number;
  readonly databaseUrl: string;
  readonly secret: string;
  readonly workerConcurrency: number;
  readonly commandLimits: Limits;
  /** The program's name or path. */
  readonly claudeCode: string;
  readonly logLevel: string;
}

/** Reads variables with a schema. Spaces around a value are dropped, and an empty value counts as unset. */
export function readVariables<Shape extends z.ZodRawShape>(
  env: Environment,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const given = Object.fromEntries(Object.keys(shape).map((name) => [name, env[name]?.trim() || undefined]));
  const parsed = z.object(shape).safeParse(given, { error: errorMap });
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'));
}

const wholeNumber = (max: number): z.ZodCoercedNumber =>
  z.coerce.number(`Use a whole number from 1 to ${max}.`).int().min(1).max(max);

const folder = z.string().transform((path) => resolve(path.replace(/^~(?=\/|$)/, homedir)));

export function readHome(env: Environment): string {
  return readVariables(env, { DETENT_HOME: folder.prefault('~/.detent') }).DETENT_HOME;
}

export function readAddress(env: Environment): Address {
  const { PORT, DETENT_HOST, DETENT_URL } = readVariables(env, {
    PORT: wholeNumber(65_535).default(3000),
    DETENT_HOST: z.string().default('127.0.0.1'),
    DETENT_URL: z.url({ protocol: /^https?$/, error: 'Use an address such as https://detent.example.com.' }).optional(),
  });
  const shownHost = ['127.0.0.1', '0.0.0.0', '::'].includes(DETENT_HOST) ? 'localhost' : DETENT_HOST;
  const fallback = `http://${shownHost.includes(':') ? `[${shownHost}]` : shownHost}:${PORT}`;
  return { port: PORT, host: DETENT_HOST, url: new URL(DETENT_URL ?? fallback).origin };
}

/** Half of what the machine or its container has. A small one gives more, since builds need it. */
function defaultCommandMemoryMb(): number {
  const totalMb = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2 ** 20;
  return Math.floor(Math.max(totalMb / 2, Math.min(totalMb * 0.75, 4096)));
}

export function readConfig(env: Environment): Config {
  const home = readHome(env);
  const variables = readVariables(env, {
    DATABASE_URL: z.string('Set it to the address of a PostgreSQL database.'),
    DETENT_SECRET: z.string('Set it to a long random text.'),
    DETENT_CHECKOUTS: folder.prefault(join(home, 'checkouts')),
    DETENT_CHECKOUTS_DISK_MB: wholeNumber(100_000_000).default(102_400),
    DETENT_WORKER_CONCURRENCY: wholeNumber(1000).default(200),
    DETENT_COMMAND_MEMORY_MB: wholeNumber(100_000_000).default(defaultCommandMemoryMb),
    DETENT_COMMAND_PROCESSES: wholeNumber(1_000_000).default(4096),
    DETENT_COMMAND_DISK_MB: wholeNumber(100_000_000).default(51_200),
    DETENT_CLAUDE_CODE: z.string().default('claude'),
    DETENT_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
  });
  return {
    ...readAddress(env),
    home,
    checkoutsDir: variables.DETENT_CHECKOUTS,
    checkoutsDiskMb: variables.DETENT_CHECKOUTS_DISK_MB,
    databaseUrl: variables.DATABASE_URL,
    secret: variables.DETENT_SECRET,
    workerConcurrency: variables.DETENT_WORKER_CONCURRENCY,
    commandLimits: {
      memoryMb: variables.DETENT_COMMAND_MEMORY_MB,
      processes: variables.DETENT_COMMAND_PROCESSES,
      diskMb: variables.DETENT_COMMAND_DISK_MB,
    },
    claudeCode: variables.DETENT_CLAUDE_CODE,
    logLevel: variables.DETENT_LOG_LEVEL,
  };
}

export function ownOrigins({ url, port }: Address): string[] {
  return [url, ...['localhost', '127.0.0.1', '[::1]'].map((host) => new URL(`http://${host}:${port}`).origin)];
}
