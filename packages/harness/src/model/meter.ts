import type { Charge, Setting } from '@detent/core';
import { newId } from '@detent/db';
import { costMicros, modelLimits, type Usage } from '@detent/providers';
import { Failure } from '../failure.ts';

const goOn = 'Send a message to go on in a new turn. An admin can raise the cap in Settings.';

/** A reply with less room than this would mostly be cut off. */
const shortestReplyTokens = 2000;

/** Prices a turn's model requests, and keeps the turn under its caps. */
export class Meter {
  readonly contextTokens: number | null;
  readonly maxOutputTokens: number;
  readonly #setting: Setting;
  readonly #spent: { requests: number; tokens: number; knownMicros: number };

  constructor(setting: Setting) {
    const limits = modelLimits(setting.provider);
    this.contextTokens = setting.provider.contextTokens ?? limits.contextTokens;
    this.maxOutputTokens = Math.min(
      limits.maxOutputTokens,
      Math.floor((this.contextTokens ?? Number.POSITIVE_INFINITY) / 4),
    );
    this.#setting = setting;
    this.#spent = { ...setting.spent };
  }

  /** The worst case of the next request: nothing cached, and the longest reply. Refused if that could pass a cap. */
  reserve(inputTokens: number): Charge {
    const usage = {
      inputTokens,
      outputTokens: this.maxOutputTokens,
      cacheReadTokens: 0,
      cacheWriteTokens: inputTokens,
    };
    const worst = this.#price(newId(), 'reserved', usage);
    const { turnRequestCap, turnCostCapMicros, turnTokenCap } = this.#setting.workspace;
    const { requests, tokens, knownMicros } = this.#spent;
    if (requests >= turnRequestCap)
      throw new Failure(`This turn has reached its cap of ${turnRequestCap} model requests. ${goOn}`);
    if (knownMicros + (worst.costMicros ?? 0) > turnCostCapMicros) {
      const [spent, next, cap] = [knownMicros, worst.costMicros ?? 0, turnCostCapMicros].map(
        (micros) => `$${(micros / 1e6).toFixed(2)}`,
      );
      throw new Failure(
        `This turn has spent ${spent}, and its next request could cost ${next}, which would pass its cap of ${cap}. ${goOn}`,
      );
    }
    if (worst.costMicros === null && tokens + inputTokens + usage.outputTokens > turnTokenCap) {
      throw new Failure(
        `The next request could take this turn past its cap of ${turnTokenCap.toLocaleString('en')} tokens. ${goOn}`,
      );
    }
    return worst;
  }

  /** The same request with half the room for its reply, and half again, for the end of a budget. */
  shorterThan({ id, inputTokens, outputTokens: longer, cacheReadTokens, cacheWriteTokens }: Charge): Charge[] {
    const outputTokens = Math.floor(longer / 2);
    if (outputTokens < shortestReplyTokens) return [];
    const half = this.#price(id, 'reserved', { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens });
    return [half, ...this.shorterThan(half)];
  }

  settle(reserved: Charge, state: 'settled' | 'estimated', usage: Usage): Charge {
    const real = this.#price(reserved.id, state, usage);
    this.#spent.requests += 1;
    this.#spent.tokens += usage.inputTokens + usage.outputTokens;
    this.#spent.knownMicros += real.costMicros ?? 0;
    return real;
  }

  #price(id: string, state: Charge['state'], usage: Usage): Charge {
    const { provider } = this.#setting;
    return {
      id,
      state,
      providerId: provider.id,
      model: provider.model,
      ...usage,
      costMicros: costMicros(provider, usage),
    };
  }
}
