import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import { serveOnLoopback } from '../loopback.ts';
import { anthropic } from './anthropic.ts';
import { chat } from './chat.ts';
import type { Format, ParsedRequest } from './format.ts';
import { charactersPerToken, play, refuse } from './play.ts';
import { responses } from './responses.ts';
import { checkTranscript, parseBody } from './rules.ts';
import { answerOf, type SeenRequest, type Step, say } from './steps.ts';

export interface ScriptedModel {
  /** A base URL for every kind of provider. With `/responses` on the end, OpenAI's kinds use that format. */
  readonly url: string;
  readonly apiKey: string;
  /** The valid requests, those over the context limit included, but no connection tests. */
  readonly requests: SeenRequest[];
  /** Why it refused each invalid transcript, and what any step threw. Most tests want this empty. */
  readonly refusals: string[];
  /** The Authorization header of each request whose key was wrong. */
  readonly refusedAuthorizations: (string | undefined)[];
  /** Each step answers one request, in order. */
  script(...steps: Step[]): void;
  /** Answers when no scripted step is left. */
  respondWith(respond: (request: SeenRequest) => Step | Promise<Step>): void;
  close(): Promise<void>;
}

const formats = [anthropic, chat, responses];
const connectionTest = 'This is a connection test.';

/** A provider on loopback, as strict as the real ones. It has every model but those named `no-such…`. */
export async function startScriptedModel({
  contextTokens = Number.POSITIVE_INFINITY,
  apiKey = `scripted-${randomUUID()}`,
} = {}): Promise<ScriptedModel> {
  const requests: SeenRequest[] = [];
  const refusals: string[] = [];
  const refusedAuthorizations: (string | undefined)[] = [];
  const steps: Step[] = [];
  let fallback = say('Done.');

  async function serve(format: Format, payload: Buffer, response: ServerResponse): Promise<void> {
    const receivedAt = performance.now();
    const body = parseBody(payload.toString());
    const reading = format.read(body, apiKey);
    checkTranscript(reading);
    if (reading.model.startsWith('no-such')) return refuse(response, format, format.unknownModel(reading.model));

    const exchange = { format, reading, inputTokens: Math.ceil(payload.length / charactersPerToken) };
    const closed = new Promise<void>((resolve) => response.on('close', resolve));
    const seen = { format: format.name, bytes: payload.length, body, receivedAt, closed, ...contentsOf(reading) };
    if (reading.system === connectionTest) return play(response, await answerOf(say('OK.'), seen), exchange);
    requests.push(seen);
    if (exchange.inputTokens > contextTokens) {
      return refuse(response, format, format.overflow(exchange.inputTokens, contextTokens));
    }
    return play(response, await answerOf(steps.shift() ?? fallback, seen), exchange);
  }

  function route(request: IncomingMessage, payload: Buffer, response: ServerResponse): void {
    const path = request.url?.split('?')[0];
    const format = formats.find((each) => request.method === 'POST' && path === `/v1${each.path}`);
    const { authorization, 'x-api-key': key = authorization?.replace(/^Bearer ?/, '') } = request.headers;
    if (!format) {
      refuse(response, chat, { status: 404, message: `Invalid URL (${request.method} ${path})` });
    } else if (key !== apiKey) {
      refusedAuthorizations.push(authorization);
      refuse(response, format, { status: 401, message: `Incorrect API key provided: ${key}` });
    } else {
      serve(format, payload, response).catch((error: Error) => {
        const message = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
        refusals.push(message);
        refuse(response, format, { status: 400, message });
      });
    }
  }

  const server = await serveOnLoopback((request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => route(request, Buffer.concat(chunks), response));
  });

  return {
    url: `${server.url}/v1`,
    apiKey,
    requests,
    refusals,
    refusedAuthorizations,
    script: (...more) => void steps.push(...more),
    respondWith(respond) {
      fallback = respond;
    },
    close: server.close,
  };
}

function contentsOf({
  system,
  tools,
  messages,
}: ParsedRequest): Pick<SeenRequest, 'system' | 'tools' | 'messages' | 'results'> {
  const latest = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  return {
    system,
    tools,
    messages: messages.map(({ role, text, images }) => (images ? { role, text, images } : { role, text })),
    results: latest.filter(({ role }) => role === 'tool').map(({ text }) => text),
  };
}
