import type { CapabilityProfile } from '@detent/modes';
import type { ModelReply, ModelRequest } from '@detent/providers';
import type { WorkerContext as Host } from '../worker-context.ts';
import type { Session } from './session.ts';

/**
 * Gets a turn's replies from Claude Code. It stands where a provider's API stands on the harness, so the loop, the
 * guard, the nudge and the receipt are the same code on both.
 */
export class ClaudeCode {
  readonly #host: Host;
  readonly #profile: CapabilityProfile;
  #running: { session: Session; last: ModelRequest } | undefined;

  constructor(host: Host, profile: CapabilityProfile) {
    this.#host = host;
    this.#profile = profile;
  }

  readonly requestReply = async (request: ModelRequest): Promise<ModelReply> => {
    let text = '';
    const onText = (piece: string): void => {
      text += piece;
      request.onText?.(piece);
    };
    try {
      const session = this.#continuedSession(request) ?? (await this.#restart(request));
      this.#running = { session, last: request };
      return await session.reply({ ...request, onText });
    } catch (error) {
      await this.close();
      if (!request.signal.aborted) throw error;
      return { parts: text ? [{ type: 'text', text }] : [], usage: null, cutShort: 'stopped' };
    }
  };

  async close(): Promise<void> {
    const session = this.#running?.session;
    this.#running = undefined;
    await session?.end();
  }

  /** The program goes on only if all that is new is the results of its last reply. For anything else it starts again. */
  #continuedSession({ dialogue, system, maxOutputTokens }: ModelRequest): Session | undefined {
    if (!this.#running) return undefined;
    const { session, last } = this.#running;
    const newest = dialogue.at(-1);
    const follows =
      dialogue.length === last.dialogue.length + 1 &&
      system === last.system &&
      maxOutputTokens === last.maxOutputTokens;
    return follows && newest?.from === 'model' && session.acceptResults(newest.results) ? session : undefined;
  }

  async #restart(request: ModelRequest): Promise<Session> {
    await this.close();
    // Only a worker that runs Claude Code loads the MCP server's SDK.
    const { Session } = await import('./session.ts');
    return Session.start(this.#host, this.#profile, request);
  }
}
