export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
