import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { Refusal } from './errors.ts';

export const exportFormat = z.enum(['csv', 'json']);

export const maxExportRows = 20_000;

export interface Export {
  readonly fileName: string;
  readonly mediaType: string;
  readonly content: string;
}

/** In CSV, text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function exportRows(name: string, format: z.output<typeof exportFormat>, rows: object[]): Export {
  if (rows.length > maxExportRows) {
    throw new Refusal(
      'BAD_REQUEST',
      `An export can have ${maxExportRows.toLocaleString('en')} rows at most. Choose a shorter period.`,
    );
  }
  const fileName = `${name}.${format}`;
  if (format === 'json') return { fileName, mediaType: 'application/json', content: JSON.stringify(rows, null, 2) };
  const cast = { date: (date: Date) => date.toISOString(), boolean: String };
  return {
    fileName,
    mediaType: 'text/csv',
    content: stringify(rows, { header: true, bom: true, escape_formulas: true, cast }),
  };
}

/** A cost in dollars. One that is unknown says so in CSV, where a sum would take an empty cell for zero. */
export function exportedCost(micros: number | null, format: z.output<typeof exportFormat>): number | 'unknown' | null {
  if (micros !== null) return micros / 1e6;
  return format === 'csv' ? 'unknown' : null;
}
