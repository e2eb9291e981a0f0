import type { ServerResponse } from 'node:http';
import { serveOnLoopback } from '../../../packages/testkit/src/index.ts';
import type { Team } from '../../../tests/support/team.ts';

/** Pieces of four tokens or so: about 80 tokens a second. */
const pieceEveryMs = 50;

export interface SlowModel {
  /** When each reply that is still being written was asked for. */
  readonly writing: ReadonlyMap<unknown, number>;
  /** Ends the oldest reply with `lastWords`. */
  finishOne(lastWords?: string): void;
}

/** The times, by `performance.now()`, at which the pieces in this text were written. */
export function writtenAt(text: string): number[] {
  return [...text.matchAll(/at (\d+\.\d) /g)].map(([, time]) => Number(time));
}

/** Gives the team a model that writes at a real one's pace, in Anthropic's format, until it is told to finish. */
export async function withSlowModel<Result>(team: Team, work: (model: SlowModel) => Promise<Result>): Promise<Result> {
  const writing = new Map<ServerResponse, number>();
  const send = (reply: ServerResponse, type: string, fields: object = {}): void =>
    void (reply.writableEnded || reply.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`));
  const write = (reply: ServerResponse, text: string): void =>
    send(reply, 'content_block_delta', { index: 0, delta: { type: 'text_delta', text } });
  const finish = (reply: ServerResponse, lastWords: string): void => {
    writing.delete(reply);
    write(reply, lastWords);
    send(reply, 'content_block_stop', { index: 0 });
    send(reply, 'message_delta', { delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 100 } });
    send(reply, 'message_stop');
    reply.end();
  };

  let isConnected = false;
  const server = await serveOnLoopback((request, reply) =>
    request.resume().on('end', () => {
      writing.set(reply, performance.now());
      reply.writeHead(200, { 'content-type': 'text/event-stream' });
      send(reply, 'message_start', { message: { id: 'slow', model: 'scripted', usage: { input_tokens: 1000 } } });
      send(reply, 'content_block_start', { index: 0, content_block: { type: 'text', text: '' } });
      if (!isConnected) return finish(reply, 'OK.');
      const timer = setInterval(() => write(reply, `written at ${performance.now().toFixed(1)} `), pieceEveryMs);
      reply.on('close', () => clearInterval(timer));
    }),
  );
  try {
    await team.setProvider({ baseUrl: `${server.url}/v1` });
    isConnected = true;
    return await work({
      writing,
      finishOne(lastWords = 'Done.') {
        const [oldest] = writing.keys();
        if (oldest) finish(oldest, lastWords);
      },
    });
  } finally {
    await server.close();
  }
}
