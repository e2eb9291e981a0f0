import { expect, test } from 'vitest';
import { runInSpace, startProduct } from '../product.ts';
import { pathWith } from '../programs.ts';
import { serveSource, zipOf } from '../sources.ts';

const name = 'made-up.example/answer';

test('Go tests with a module from the server’s GOPROXY, and from the host that it redirects to', async () => {
  const [proxy, store] = [await serveSource(), await serveSource()];
  const manifest = `module ${name}\n\ngo 1.19\n`;
  const module = await zipOf({
    [`${name}@v1.0.0/go.mod`]: manifest,
    [`${name}@v1.0.0/answer.go`]: 'package answer\n\nconst Value = 42\n',
  });
  store.pages.set('/answer.zip', module);
  proxy.pages.set(`/${name}/@v/v1.0.0.info`, '{"Version":"v1.0.0"}');
  proxy.pages.set(`/${name}/@v/v1.0.0.mod`, manifest);
  proxy.pages.set(`/${name}/@v/v1.0.0.zip`, new URL('/answer.zip', store.url));
  proxy.pages.set('/golang.org/toolchain/@v/v0.0.1-go1.21.0.linux-amd64.zip', new URL('/toolchain.zip', store.url));

  const team = await startProduct({ PATH: await pathWith('go'), GOPROXY: proxy.url, GOSUMDB: 'off' });
  const files = {
    'go.mod': `module sample\n\ngo 1.19\n\nrequire ${name} v1.0.0\n`,
    'answer_test.go': `package sample

import (
	"testing"

	"${name}"
)

func TestAnswer(t *testing.T) {
	if answer.Value != 42 {
		t.Fail()
	}
}
`,
  };
  expect(await runInSpace(team, files, 'go mod tidy && go test -v ./...')).toContain('--- PASS: TestAnswer');
});
