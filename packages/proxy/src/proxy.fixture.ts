import { execFile } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { hostPolicy, profiles } from '@detent/modes';
import { onTestFinished } from 'vitest';
import { CommandProxy } from './index.ts';

export async function listen(server) {
  server.on('connection', (socket) => onClose.add(socket.on('error', () => undefined)));
  const onClose = new Set();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of onClose) socket.destroy();
  });
  return server.address().port;
}

/** A site that notes each request, and by default answers with its body or a greeting. */
export async function startSite(answer = (_request, response, body) => response.end(body || 'Hello.')) {
  const seen = [];
  const server = http.createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    seen.push({ url: request.url, headers: request.headers, body });
    answer(request, response, body);
  });
  const port = await listen(server);
  return { server, port, seen, host: `site.test:${port}`, url: `http://site.test:${port}` };
}

/** No name goes to a real resolver: those that start with `site` are this machine's loopback, and others are unknown. */
export async function startProxy(options = {}) {
  const lookedUp = [];
  const resolve = async (name) => {
    lookedUp.push(name);
    return name.startsWith('site') ? ['127.0.0.1'] : [];
  };
  const proxy = new CommandProxy({ requireToken: false, env: {}, resolve, ...options });
  onTestFinished(() => proxy.close());
  const port = await listen(net.createServer({ pauseOnConnect: true }, (socket) => proxy.accept(socket)));

  const begin = ({ rules = [], autonomy = 'actWithApproval', ...facts } = {}) => {
    const preset = { profile: profiles.chat, autonomy, rules, sandboxed: true };
    const command = proxy.begin(hostPolicy(preset, { holdsSecrets: false, attended: true, ...facts }));
    const env = { PATH: process.env.PATH, ...command.variables(port) };
    const run = (program, ...words) =>
      new Promise((done) => execFile(program, words, { env }, (_error, stdout, stderr) => done(stdout + stderr)));
    const outcomes = () => command.report().visits.map(({ hostname, outcome }) => `${hostname} ${outcome}`);
    return { ...command, env, run, outcomes, curl: (...words) => run('curl', '-q', '-sS', ...words) };
  };
  /** Sends bytes as they are, and gives all that comes back until the proxy closes the connection. */
  const exchange = (bytes) => {
    const socket = net.connect(port, '127.0.0.1');
    socket.write(bytes);
    return text(socket);
  };
  return { proxy, port, lookedUp, begin, exchange };
}
