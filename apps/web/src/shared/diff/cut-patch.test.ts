import { expect, onTestFinished, test, vi } from 'vitest';
import { closeCutPatch } from './cut-patch.ts';

const head = 'diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1,3 +1,4 @@ f\n';
const hunks = ' one\n-two\n+2\n+zwei\n three\n@@ -9 +10 @@\n-nine\n\\ No newline at end of file\n+9\n';

test('a diff can be drawn wherever it was cut, with every added line that it still has', async () => {
  // The library asks which browser it is in as it loads, and Node 20 has no navigator.
  vi.stubGlobal('navigator', { userAgent: 'Node.js' });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { parsePatchFiles } = await import('@pierre/diffs');
  for (let length = 1; length <= hunks.length; length++) {
    const cut = hunks.slice(0, length);
    const [file] = parsePatchFiles(closeCutPatch(head + cut), { throwOnError: true })[0]?.files ?? [];
    const added = file?.hunks.reduce((sum, { additionLines }) => sum + additionLines, 0);
    expect(added).toBe(cut.match(/^\+/gm)?.length ?? 0);
  }
});
