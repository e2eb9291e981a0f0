const microsPerDollar = 1_000_000;

/** An amount as a form's field holds it. No amount is an empty field. */
export const asDollars = (micros: number | null): string => (micros ? String(micros / microsPerDollar) : '');

export const asMicros = (dollars: string): number => Math.round(Number(dollars) * microsPerDollar);
