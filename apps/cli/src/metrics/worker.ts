import { observe } from '@detent/core/activity';
import { Counter } from 'prom-client';
import { durations, slow } from './durations.ts';

export function measureWorker(): void {
  const jobs = durations('job', 'Jobs that ended here.', ['task', 'outcome'], slow);
  const turns = durations('turn', 'Turns that ended here, from their message on.', ['mode', 'outcome'], slow);
  const calls = durations('call', 'Calls of tools.', ['tool', 'outcome'], slow);
  const requests = durations('model_request', 'Model requests, each try by itself.', ['provider', 'outcome'], slow);
  const tokens = new Counter({
    name: 'detent_model_tokens_total',
    help: 'Tokens of model requests.',
    labelNames: ['provider', 'direction'],
  });

  observe((seen) => {
    if (seen.event === 'problem') return;
    const { outcome } = seen;
    const seconds = seen.ms / 1000;
    // Prometheus keeps the label `job` for itself.
    if (seen.event === 'job') jobs.observe({ task: seen.job, outcome }, seconds);
    if (seen.event === 'turn') turns.observe({ mode: seen.mode, outcome }, seconds);
    if (seen.event === 'call') calls.observe({ tool: seen.tool, outcome }, seconds);
    if (seen.event === 'modelRequest') {
      const { provider } = seen;
      requests.observe({ provider, outcome }, seconds);
      tokens.inc({ provider, direction: 'input' }, seen.inputTokens);
      tokens.inc({ provider, direction: 'output' }, seen.outputTokens);
    }
  });
}
