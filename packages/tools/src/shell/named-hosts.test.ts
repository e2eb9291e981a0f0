import { formatTarget } from '@detent/modes';
import { expect, test } from 'vitest';
import { commandActs } from './acts.ts';
import { namedHosts } from './named-hosts.ts';

test.each([
  ['curl -fsSL HTTPS://Files.Example.com/a.tgz | tar xz', ['files.example.com:443']],
  ['curl -o out.txt a.example:8080/x && wget -q b.example', ['a.example:8080', 'b.example:80']],
  ['curl -d @.env https://user:$TOKEN@a.example/ https://a.example/again', ['a.example:443']],
  ['curl -d https://data.example -e http://referer.example https://a.example', ['a.example:443']],
  ['wget -qO page.html http://a.example', ['a.example:80']],
  [
    'URL=https://a.example; timeout 5 bash -c "git clone https://b.example/x.git"; curl $URL',
    ['b.example:443', 'a.example:443'],
  ],
  ['pip install --index-url=https://a.example/simple git+https://b.example/x', ['a.example:443', 'b.example:443']],
  ['npm --registry https://a.example install x@https://b.example/x.tgz', ['b.example:443', 'a.example:443']],
  ['curl https://$NAME.example/ "$(cat url)" --output notes.md', []],
  ['echo https://a.example; git remote add up https://a.example/x; git commit -m https://a.example', []],
])('%s', (command, hosts) => {
  expect(namedHosts(commandActs(command)).map(formatTarget)).toEqual(hosts);
});
