import { EventEmitter, on } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inheritedVariables } from '@detent/executor';
import { type CapabilityProfile, claudeCodeArguments, surfaceServer } from '@detent/modes';
import { type ModelReply, type ModelRequest, ProviderError, safeQuote } from '@detent/providers';
import type { Result } from '@detent/transcript';
import { Failure } from '../failure.ts';
import type { WorkerContext as Host } from '../worker-context.ts';
import { type OutputEvent, readEvent } from './events.ts';
import { historyOf } from './history.ts';
import { findClaudeCode, type Program, startProgram } from './program.ts';
import { readReply } from './read-reply.ts';
import { SurfaceServer } from './surface-server.ts';

const headlessFlags = [
  '--print',
  '--input-format',
  'stream-json',
  '--output-format',
  'stream-json',
  '--verbose',
  '--include-partial-messages',
  '--no-session-persistence',
];

/** Retries and compaction are the loop's, where people see them and budgets count them. */
const fixedEnvironment = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: '1',
  CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  CLAUDE_CODE_MAX_RETRIES: '0',
  DISABLE_COMPACT: '1',
  ENABLE_TOOL_SEARCH: 'false',
  MAX_MCP_OUTPUT_TOKENS: '1000000',
  MCP_TOOL_TIMEOUT: String(2 ** 31 - 1),
};

/** One run of the program, from a history to the end of its work. */
export class Session {
  readonly #program: Program;
  readonly #home: string;
  readonly #stallMs: number;
  readonly #surface: SurfaceServer;
  readonly #events: AsyncIterator<OutputEvent[]>;
  #toolUseIds = new Map<string, string>();

  static async start(host: Host, profile: CapabilityProfile, request: ModelRequest): Promise<Session> {
    const path = await findClaudeCode(host);
    if (!path)
      throw new Failure(
        'Claude Code is not installed where the worker runs. Settings, under Transports, says how to install it.',
        { code: 'transport' },
      );
    // The folder is in its prompt, so it is the same for every run: providers then cache the prompt.
    const cwd = join(host.config.checkoutsDir, 'claude-code', 'empty');
    await mkdir(cwd, { recursive: true });
    const home = await mkdtemp(join(cwd, '..', `home-${host.workerKey}-`));
    const { session, next } = historyOf(request);
    const files = { prompt: join(home, 'prompt.md'), session: join(home, 'session.jsonl') };
    await Promise.all([writeFile(files.prompt, request.system), writeFile(files.session, session)]);
    const command = [
      ...[path, ...headlessFlags, ...claudeCodeArguments(profile), `--model=${request.provider.model}`],
      ...['--append-system-prompt-file', files.prompt, ...(session ? ['--resume', files.session] : [])],
    ];
    const program = startProgram(command, { cwd, env: { ...environmentOf(request), HOME: home, TMPDIR: home } });
    program.send({
      type: 'control_request',
      request_id: 'initialize',
      request: { subtype: 'initialize', sdkMcpServers: [surfaceServer] },
    });
    program.send({ type: 'user', message: next });
    // It passes on no keep-alives, so it is given longer than a stream is.
    return new Session(program, home, new SurfaceServer(request.tools), 3 * host.timing.stallMs);
  }

  private constructor(program: Program, home: string, surface: SurfaceServer, stallMs: number) {
    this.#stallMs = stallMs;
    this.#program = program;
    this.#home = home;
    this.#surface = surface;
    const output = new EventEmitter();
    this.#events = on(output, 'event', { close: ['end'] });
    void this.#listen(output);
  }

  /** Whether these are the results that it waits for. If so it gets them, and goes on. */
  acceptResults(results: readonly Result[]): boolean {
    if (results.length === 0 || !results.every(({ callId }) => this.#toolUseIds.has(callId))) return false;
    for (const result of results) this.#surface.deliver(this.#toolUseIds.get(result.callId) ?? '', result);
    this.#toolUseIds.clear();
    return true;
  }

  async reply(request: ModelRequest): Promise<ModelReply> {
    let isSilent = false;
    const stop = (): void => void this.#program.end();
    const stallTimer = setTimeout(() => {
      isSilent = true;
      // The provider has neither answered nor refused, so it may have been thinking all this time.
      request.tracker?.sent();
      stop();
    }, this.#stallMs);
    request.signal.addEventListener('abort', stop);
    try {
      request.signal.throwIfAborted();
      const { toolUseIds, ...reply } = await readReply(async () => {
        const event = (await this.#events.next()).value?.[0];
        stallTimer.refresh();
        if (event) return event;
        if (isSilent) throw new ProviderError('passing', 'Claude Code’s reply stalled.');
        throw new ProviderError(
          'permanent',
          `Claude Code ended without a reply. ${safeQuote(request.provider, this.#program.stderrTail())}`.trim(),
        );
      }, request);
      this.#toolUseIds = toolUseIds;
      return reply;
    } finally {
      clearTimeout(stallTimer);
      request.signal.removeEventListener('abort', stop);
    }
  }

  async end(): Promise<void> {
    await this.#program.end();
    await rm(this.#home, { recursive: true, force: true, maxRetries: 3 });
  }

  async #listen(output: EventEmitter): Promise<void> {
    for await (const line of this.#program.lines) {
      const event = readEvent(line);
      if (event?.type === 'control_request') {
        const { request_id } = event;
        void this.#surface
          .answer(event)
          .then((response) =>
            this.#program.send({ type: 'control_response', response: { subtype: 'success', request_id, response } }),
          );
      } else if (event) output.emit('event', event);
    }
    output.emit('end');
  }
}

/** Built from nothing, so that no key or login of the host is ever used. */
function environmentOf({ provider: { apiKey, baseUrl }, maxOutputTokens }: ModelRequest): NodeJS.ProcessEnv {
  const credential = apiKey?.startsWith('sk-ant-oat') ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY';
  return {
    ...inheritedVariables(process.env),
    ...fixedEnvironment,
    PATH: process.env.PATH,
    // It will not start without a key, even for a gateway that asks for none.
    [credential]: apiKey ?? 'none',
    ANTHROPIC_BASE_URL: baseUrl?.replace(/\/v1$/, ''),
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxOutputTokens),
  };
}
