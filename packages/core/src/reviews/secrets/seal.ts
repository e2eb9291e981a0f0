import type { Vault } from '../../platform/secrets/vault.ts';

const maxChars = 200_000;

export function sealSecrets(vault: Vault, pieces: readonly string[]): string | undefined {
  let chars = 0;
  const kept = pieces.filter(({ length }) => {
    chars += length;
    return chars <= maxChars;
  });
  return kept.length > 0 ? vault.seal(JSON.stringify(kept)) : undefined;
}
