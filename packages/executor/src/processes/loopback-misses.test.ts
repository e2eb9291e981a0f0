import { formatTarget, hostPolicy, profiles } from '@detent/modes';
import { expect, test } from 'vitest';
import { withLoopbackMisses } from './loopback-misses.ts';

const preset = { profile: Object.values(profiles)[0], autonomy: 'actWithApproval', rules: [], sandboxed: true };
const policy = hostPolicy(preset, { listed: ['localhost:6379'], holdsSecrets: false, attended: true });

test.each([
  ['Error: connect ECONNREFUSED 127.0.0.1:5432\nError: connect ECONNREFUSED 127.0.0.1:5432', ['127.0.0.1:5432']],
  ['curl: (7) Failed to connect to localhost port 8080 after 0 ms', ['localhost:8080']],
  ['connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused', ['localhost:5432']],
  ["HTTPConnectionPool(host='localhost', port=9200): [Errno 111] Connection refused", ['localhost:9200']],
  ['Listening on localhost:3000\nConnection refused', []],
  ['connect ECONNREFUSED 127.0.0.1:6379', []],
  ['connect ECONNREFUSED 127.0.0.1:99999', []],
])('%s', (output, hosts) => {
  expect(withLoopbackMisses({ visits: [], isTruncated: false }, output, policy).visits.map(formatTarget)).toEqual(
    hosts,
  );
});
