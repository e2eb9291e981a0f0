import type { Charge, Limits, TurnContext } from '@detent/core/worker';
import { newId } from '@detent/db';
import { costMicros, modelAbilities, type Usage } from '@detent/providers';
import { Failure } from '../failure.ts';
import type { BookedUsage } from './booked-usage.ts';

const goOn = 'Send a message to go on in a new turn. An admin can raise the cap in Settings.';

/** A reply with less room than this would mostly be cut off. */
const shortestReplyTokens = 2000;

/** Prices a turn's model requests, and keeps the turn under its caps. */
export class Meter {
  readonly contextTokens: number | null;
  readonly maxOutputTokens: number;
  readonly #spent: { requests: number; tokens: number; knownMicros: number };
  /** With the price that held when the last request was reserved. */
  #provider: TurnContext['provider'];

  constructor({ provider, spent }: TurnContext) {
    const { contextTokens, maxOutputTokens } = modelAbilities(provider);
    this.contextTokens = contextTokens;
    this.maxOutputTokens = maxOutputTokens;
    this.#provider = provider;
    this.#spent = { ...spent };
  }

  /** The worst case of the next request. Refused if that could pass a cap, or if a ceiling could not count it. */
  reserve(inputTokens: number, { price, ...limits }: Limits): Charge {
    this.#provider = { ...this.#provider, price };
    const worst = this.#worstCase(newId(), inputTokens, this.maxOutputTokens);
    const { turnRequestCap, turnCostCapMicros, turnTokenCap, monthlyCeilingMicros } = limits;
    const { requests, tokens, knownMicros } = this.#spent;
    if (worst.costMicros === null && monthlyCeilingMicros !== null) {
      throw new Failure(
        `The price of ${worst.model} is unknown, so the workspace's monthly ceiling cannot count it. In Settings, under Providers, an admin can enter its price or say that it is free. Then send a message to go on.`,
        { code: 'provider' },
      );
    }
    if (requests >= turnRequestCap)
      throw new Failure(`This turn has reached its cap of ${turnRequestCap} model requests. ${goOn}`, { code: 'cap' });
    if (knownMicros + (worst.costMicros ?? 0) > turnCostCapMicros) {
      const [spent, next, cap] = [knownMicros, worst.costMicros ?? 0, turnCostCapMicros].map(
        (micros) => `$${(micros / 1e6).toFixed(2)}`,
      );
      throw new Failure(
        `This turn has spent ${spent}, and its next request could cost ${next}, which would pass its cap of ${cap}. ${goOn}`,
        { code: 'cap' },
      );
    }
    if (worst.costMicros === null && tokens + inputTokens + worst.outputTokens > turnTokenCap) {
      throw new Failure(
        `The next request could take this turn past its cap of ${turnTokenCap.toLocaleString('en')} tokens. ${goOn}`,
        { code: 'cap' },
      );
    }
    return worst;
  }

  /** The same request with half the room for its reply, and half again, for the end of a budget. */
  shorterThan({ id, inputTokens, outputTokens: longer }: Charge): Charge[] {
    const outputTokens = Math.floor(longer / 2);
    if (outputTokens < shortestReplyTokens) return [];
    const half = this.#worstCase(id, inputTokens, outputTokens);
    return [half, ...this.shorterThan(half)];
  }

  settle(reserved: Charge, { state, ...usage }: BookedUsage): Charge {
    const real = this.#price(reserved.id, state, usage);
    this.#spent.requests += 1;
    if (state === 'refused') return { ...real, costMicros: 0 };
    this.#spent.tokens += usage.inputTokens + usage.outputTokens;
    this.#spent.knownMicros += real.costMicros ?? 0;
    return real;
  }

  /** The longest reply, and all input at the dearest of its three rates. */
  #worstCase(id: string, inputTokens: number, outputTokens: number): Charge {
    const fresh = { inputTokens, outputTokens, cacheReadTokens: 0, cacheWriteTokens: 0 };
    return [fresh, { ...fresh, cacheWriteTokens: inputTokens }, { ...fresh, cacheReadTokens: inputTokens }]
      .map((usage) => this.#price(id, 'reserved', usage))
      .reduce((worst, next) => ((next.costMicros ?? 0) > (worst.costMicros ?? 0) ? next : worst));
  }

  #price(id: string, state: Charge['state'], usage: Usage): Charge {
    const provider = this.#provider;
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
