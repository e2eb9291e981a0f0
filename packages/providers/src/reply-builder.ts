import { randomInt } from 'node:crypto';
import type { SharedV3ProviderMetadata } from '@ai-sdk/provider';
import type { ReplyPart } from '@detent/transcript';
import type { StreamPart } from './formats/format.ts';
import { argumentsOf, parseOrKeep } from './json.ts';

interface Block {
  readonly type: ReplyPart['type'];
  readonly name: string;
  /** For a call, its arguments. */
  text: string;
  ended: boolean;
  opaque?: SharedV3ProviderMetadata;
}

/** A reply while it streams. */
export class ReplyBuilder {
  readonly #blocks: Block[] = [];
  /** Ids are used again within one reply, so each names only its latest block. */
  readonly #latest = new Map<string, Block>();

  add(event: StreamPart): void {
    switch (event.type) {
      case 'text-start':
      case 'reasoning-start':
        this.#start(event.id, event.type === 'text-start' ? 'text' : 'reasoning').opaque = event.providerMetadata;
        break;
      case 'tool-input-start':
        this.#start(event.id, 'call', event.toolName);
        break;
      case 'text-delta':
      case 'reasoning-delta':
      case 'tool-input-delta':
        this.#extend(event.id, event.delta, event.providerMetadata);
        break;
      case 'text-end':
      case 'reasoning-end':
        this.#extend(event.id, '', event.providerMetadata);
        break;
      case 'tool-call': {
        const block = this.#latest.get(event.toolCallId) ?? this.#start(event.toolCallId, 'call', event.toolName);
        Object.assign(block, { text: event.input, ended: true, opaque: event.providerMetadata });
      }
    }
  }

  /** What people have seen so far. */
  textParts(): ReplyPart[] {
    return this.#blocks.flatMap(({ type, text }) => (type === 'text' && text !== '' ? [{ type, text }] : []));
  }

  parts(cutOff: boolean): ReplyPart[] {
    return this.#blocks.flatMap((block): ReplyPart[] => {
      const { type, name, text, opaque } = block;
      // Providers may add any JSON, which is all that `opaque` promises.
      const kept = opaque && { opaque: opaque as ReplyPart['opaque'] };
      if (type !== 'call') return text !== '' || (type === 'reasoning' && kept) ? [{ type, text, ...kept }] : [];
      const whole = block.ended && !(cutOff && block === this.#blocks.at(-1));
      return [{ type, id: newCallId(), name, input: whole ? argumentsOf(text) : unclosed(text), ...kept }];
    });
  }

  #start(id: string, type: Block['type'], name = ''): Block {
    const block = { type, name, text: '', ended: false };
    this.#blocks.push(block);
    this.#latest.set(id, block);
    return block;
  }

  #extend(id: string, text: string, metadata: SharedV3ProviderMetadata | undefined): void {
    const block = this.#latest.get(id);
    if (!block) return;
    block.text += text;
    for (const [key, fields] of Object.entries(metadata ?? {})) {
      block.opaque = { ...block.opaque, [key]: { ...block.opaque?.[key], ...fields } };
    }
  }
}

/** Servers may close the JSON of a call that they cut off. Open again, it cannot be taken for whole arguments. */
function unclosed(text: string): string {
  return parseOrKeep(text) === text ? text : text.trimEnd().slice(0, -1);
}

/** Nine letters and digits: Mistral takes nothing else, and everyone takes that. */
export function newCallId(): string {
  const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
  return Array.from({ length: 9 }, () => alphabet[randomInt(alphabet.length)]).join('');
}
