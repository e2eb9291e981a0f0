import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { observe } from '@detent/core/activity';
import { Counter, Gauge } from 'prom-client';
import { durations, quick } from './durations.ts';

export function measureWeb(metricsPort: number): void {
  const procedures = durations('procedure', 'Calls of the API.', ['procedure', 'outcome'], quick);
  observe((seen) => {
    if (seen.event !== 'procedure') return;
    procedures.observe({ procedure: seen.procedure, outcome: seen.outcome }, seen.ms / 1000);
  });

  const responses = new Counter({
    name: 'detent_http_responses_total',
    help: 'HTTP responses.',
    labelNames: ['status'],
  });
  const streams = new Gauge({ name: 'detent_live_streams', help: 'Open event streams: one for each visible tab.' });
  subscribe('http.server.request.start', (message) => {
    const { request, response } = message as { request: IncomingMessage; response: ServerResponse };
    if (request.socket.localPort === metricsPort) return;
    const isStream = request.headers.accept === 'text/event-stream';
    if (isStream) streams.inc();
    response.once('close', () => {
      if (isStream) streams.dec();
      if (response.headersSent) responses.inc({ status: response.statusCode });
    });
  });
}
