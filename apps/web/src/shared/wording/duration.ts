/** In its two largest units: "45s", "2m 5s", "3h", "1d 4h". */
export function describeDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [
    { amount: Math.floor(seconds / 86_400), unit: 'd' },
    { amount: Math.floor(seconds / 3600) % 24, unit: 'h' },
    { amount: Math.floor(seconds / 60) % 60, unit: 'm' },
    { amount: seconds % 60, unit: 's' },
  ];
  const first = parts.findIndex(({ amount }) => amount > 0);
  if (first < 0) return ms > 0 ? '<1s' : '0s';
  return parts
    .slice(first, first + 2)
    .flatMap(({ amount, unit }) => (amount > 0 ? `${amount}${unit}` : []))
    .join(' ');
}
