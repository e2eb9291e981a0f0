import { EventEmitter } from 'node:events';
import { type SQL, sql } from 'drizzle-orm';
import pg from 'pg';
import type { Queryable } from './connect.ts';

/** Says what to query again. It carries no data, so a lost one costs nothing that a later query cannot give. */
export type Changed = { readonly type: 'changed'; readonly workspaceId: string } & (
  | { readonly topic: 'workspace' | 'runs' }
  | { readonly topic: 'space' | 'files' | 'review'; readonly spaceId: string }
  | { readonly topic: 'conversation'; readonly conversationId: string }
);

/** Text of a reply, or output of a command, that is still being written. */
export interface Delta {
  readonly type: 'delta';
  readonly workspaceId: string;
  readonly conversationId: string;
  readonly turnId: string;
  /** Names one reply or one command. A new stream replaces the one before it. */
  readonly stream: string;
  /** Set where the text is a command's output. */
  readonly callId?: string;
  /** The last entry before this text began. */
  readonly afterSeq: number;
  /** Characters of the stream before this text. */
  readonly offset: number;
  /** Of a command's output only the end is kept. What lies before this offset cannot be sent again. */
  readonly keptFrom: number;
  readonly text: string;
}

interface Channels {
  detent_live: Changed | Delta;
  detent_stop: { readonly id: string };
  /** Asks whichever worker writes in this conversation to send its text so far again. */
  detent_replay: { readonly conversationId: string };
}

/** Sent when the transaction commits. The payload must stay under 8,000 bytes. */
export function notification<Channel extends keyof Channels>(channel: Channel, event: Channels[Channel]): SQL {
  return sql`pg_notify(${channel}, ${JSON.stringify(event)})`;
}

export async function notify<Channel extends keyof Channels>(
  db: Queryable,
  channel: Channel,
  event: Channels[Channel],
): Promise<void> {
  await db.execute(sql`select ${notification(channel, event)}`);
}

/** In one statement. PostgreSQL commits one notifying transaction at a time, so each of those is costly. */
export async function notifyAll(db: Queryable, events: readonly Delta[]): Promise<void> {
  const payloads = sql.param(events.map((event) => JSON.stringify(event)));
  await db.execute(sql`select count(pg_notify('detent_live', payload)) from unnest(${payloads}::text[]) as payload`);
}

const reconnectMs = 500;

/** Listens on a connection of its own, and reconnects. `listening` is emitted each time: events may have been lost. */
export class Listener<Channel extends keyof Channels> extends EventEmitter<{
  event: [Channels[Channel]];
  listening: [];
}> {
  readonly #url: string;
  readonly #channels: readonly Channel[];
  #client: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(url: string, ...channels: [Channel, ...Channel[]]) {
    super();
    this.setMaxListeners(0);
    this.#url = url;
    this.#channels = channels;
    this.#connect();
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#retry);
    await client?.end();
  }

  #connect(): void {
    const client = new pg.Client({ connectionString: this.#url, keepAlive: true });
    const reconnect = (): void => {
      if (this.#client !== client) return;
      void this.close();
      this.#retry = setTimeout(() => this.#connect(), reconnectMs);
    };
    this.#client = client;
    client.on('error', reconnect).on('notification', ({ payload = '' }) => this.emit('event', JSON.parse(payload)));
    client
      .connect()
      .then(() => client.query(this.#channels.map((channel) => `listen ${channel}`).join('; ')))
      .then(() => this.emit('listening'), reconnect);
  }
}
