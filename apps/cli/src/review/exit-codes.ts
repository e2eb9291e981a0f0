export const exitCodes = { ship: 0, hold: 1, block: 2, error: 3 } as const;
