import { z } from 'zod';

export const maxNodes = 200;

/** Trimmed text that PostgreSQL can store, with one kind of line end. */
const text = z
  .string()
  .overwrite((typed) => typed.replaceAll('\r\n', '\n').replaceAll('\0', '').toWellFormed())
  .trim();

export const key = text.min(1).max(80);
export const title = text.min(1).max(200);
export const goal = text.min(1).max(4000);
export const prose = text.max(20_000);
export const dependsOn = z.array(key).max(maxNodes).default([]);
