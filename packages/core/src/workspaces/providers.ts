import { only, providers, type Transaction } from '@detent/db';
import type { Transport } from '@detent/modes';
import { normalizeBaseUrl, type Price, type Provider, providerKinds, testConnection } from '@detent/providers';
import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type Acting, auditAndAnnounce } from '../access/audit.ts';
import { fieldsChanged } from '../access/audited/wording.ts';
import { refuseInTour } from '../access/tours.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, id, type Page, type Paging, text, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { keyNames } from '../platform/secrets/key-names.ts';
import type { Vault } from '../platform/secrets/vault.ts';
import type { Services } from '../platform/services.ts';
import { workerStatus } from '../platform/worker-status.ts';
import { isPriced, priceInput, requirePriceUnderCeiling } from './prices.ts';
import { lockWorkspace } from './workspaces.ts';

export const providerFields = z.object({
  kind: z.enum(providerKinds),
  model: filled(200),
  baseUrl: text(2000).nullish(),
  apiKey: text(4000)
    .regex(/^[\x21-\x7e]*$/, 'A key has no spaces or special characters. Paste it again.')
    .nullish(),
  price: priceInput.nullish(),
  contextTokens: z.int().min(4000).max(100_000_000).nullish(),
  maxOutputTokens: z.int().min(1000).max(1_000_000).nullish(),
  bindsThinking: z.boolean().nullish(),
});
export const addProviderInput = workspaceInput.extend(providerFields.shape);
export const providerInput = z.object({ providerId: id });
/**
 * What is left out stays as it is, and so does the key if `apiKey` is empty.
 * Another model drops what was set for the last one, except the context size, which may be the server's.
 */
export const updateProviderInput = providerInput.extend({ ...providerFields.partial().shape, version });
export const testProviderInput = addProviderInput.extend({ providerId: id.optional() });

type Row = typeof providers.$inferSelect;
type Fields = z.output<typeof providerFields>;
type Settings = Pick<
  Row,
  'kind' | 'model' | 'baseUrl' | 'sealedKey' | 'price' | 'contextTokens' | 'maxOutputTokens' | 'bindsThinking'
>;

export type ProviderView = Omit<Row, 'sealedKey'> & {
  readonly kind: Fields['kind'];
  readonly hasKey: boolean;
  readonly priceKnown: boolean;
};

/** A provider with its key, ready for requests. It never leaves the server. */
export type ConnectedProvider = Provider & { readonly price: Price | null };

export function connectProvider(
  vault: Vault,
  { sealedKey, ...provider }: Settings & { id: string },
): ConnectedProvider {
  return { ...provider, apiKey: sealedKey && vault.open(sealedKey, keyNames.providerKey(provider.model)) };
}

export function transportOf(provider: Pick<Row, 'kind'> | null | undefined): Transport {
  return provider?.kind === 'claude-code' ? 'claude-code' : 'harness';
}

/** A tour's scripted model is not among them: nobody can choose or change it. */
export async function listProviders(ctx: Context, paging: Paging): Promise<Page<ProviderView>> {
  const where = eq(providers.workspaceId, ctx.workspaceId);
  const { items, nextCursor } = await page(ctx.db.select().from(providers), { by: providers.id, where }, paging);
  const view = ({ sealedKey, ...provider }: Row): ProviderView[] => {
    const { kind } = provider;
    return kind === 'scripted'
      ? []
      : [{ ...provider, kind, hasKey: sealedKey !== null, priceKnown: isPriced(provider) }];
  };
  return { items: items.flatMap(view), nextCursor };
}

export async function addProvider(ctx: Context, input: z.output<typeof addProviderInput>): Promise<{ id: string }> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'add your model');
  return ctx.db.transaction((tx) => insertProvider(tx, ctx, input));
}

export async function insertProvider(tx: Transaction, by: Acting & Services, fields: Fields): Promise<{ id: string }> {
  const { workspaceId } = by;
  const settings = settle(by.vault, fields);
  requirePriceUnderCeiling((await lockWorkspace(tx, workspaceId)).monthlyCeilingMicros, settings);
  const isDefault = (await tx.$count(providers, eq(providers.workspaceId, workspaceId))) === 0;
  const added = only(
    await tx
      .insert(providers)
      .values({ ...settings, workspaceId, isDefault })
      .returning(),
  );
  await auditAndAnnounce(tx, by, 'provider.add', added.id, { model: added.model });
  return { id: added.id };
}

export async function updateProvider(ctx: Context, input: z.output<typeof updateProviderInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'add your model');
  const { providerId, version: seen, ...changes } = input;
  const stored = await storedProvider(ctx, providerId);
  const isSameModel = (changes.model ?? stored.model) === stored.model;
  const dropped = isSameModel ? {} : { price: null, maxOutputTokens: null, bindsThinking: null };
  const settings = settle(ctx.vault, { ...stored, ...dropped, ...changes }, stored);
  const changed = fieldsChanged(stored, settings);
  await ctx.db.transaction(async (tx) => {
    requirePriceUnderCeiling((await lockWorkspace(tx, ctx.workspaceId)).monthlyCeilingMicros, settings);
    const saved = await tx
      .update(providers)
      .set({ ...settings, ...nextVersion(providers) })
      .where(and(eq(providers.id, providerId), hasVersion(providers, seen ?? stored.version)))
      .returning();
    const { model } = unlessStale(saved, 'this provider');
    await auditAndAnnounce(tx, ctx, 'provider.update', providerId, { model, changed });
  });
}

/** Makes one small real request with what the form holds, before or after it is saved. */
export async function testProvider(ctx: Context, input: z.output<typeof testProviderInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  const stored = input.providerId ? await storedProvider(ctx, input.providerId) : undefined;
  const provider = connectProvider(ctx.vault, { id: 'test', ...settle(ctx.vault, input, stored) });
  if (transportOf(provider) === 'claude-code') {
    const lacking = (await workerStatus(ctx)).claudeCode.find(({ version }) => !version);
    if (lacking)
      throw new Refusal(
        'BAD_REQUEST',
        `Claude Code is not installed on ${lacking.host}. Settings, under Transports, says how to install it.`,
      );
    if (provider.apiKey?.startsWith('sk-ant-oat')) {
      throw new Refusal(
        'BAD_REQUEST',
        'Only Claude Code itself can try a subscription token. Save it, and send a message.',
      );
    }
  }
  await testConnection(provider);
}

export async function setDefaultProvider(ctx: Context, { providerId }: z.output<typeof providerInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await ctx.db.transaction(async (tx) => {
    await lockWorkspace(tx, ctx.workspaceId);
    await tx.update(providers).set({ isDefault: false }).where(eq(providers.workspaceId, ctx.workspaceId));
    const { model } = found(
      await tx.update(providers).set({ isDefault: true }).where(eq(providers.id, providerId)).returning(),
      'provider',
    );
    await auditAndAnnounce(tx, ctx, 'provider.setDefault', providerId, { model });
  });
}

export async function removeProvider(ctx: Context, { providerId }: z.output<typeof providerInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'manage providers');
  await ctx.db.transaction(async (tx) => {
    await lockWorkspace(tx, ctx.workspaceId);
    const removed = found(await tx.delete(providers).where(eq(providers.id, providerId)).returning(), 'provider');
    if (removed.isDefault) {
      const ours = eq(providers.workspaceId, ctx.workspaceId);
      const oldest = tx.select({ id: providers.id }).from(providers).where(ours).orderBy(providers.id).limit(1);
      await tx
        .update(providers)
        .set({ isDefault: true })
        .where(and(ours, inArray(providers.id, oldest)));
    }
    await auditAndAnnounce(tx, ctx, 'provider.remove', providerId, { model: removed.model });
  });
}

async function storedProvider({ db }: Services, providerId: string): Promise<Row> {
  return found(await db.select().from(providers).where(eq(providers.id, providerId)), 'provider');
}

function settle(vault: Vault, fields: Omit<Fields, 'kind'> & Pick<Row, 'kind'>, stored?: Row): Settings {
  const { kind, model, price = null, contextTokens = null, maxOutputTokens = null, bindsThinking = null } = fields;
  const baseUrl = fields.baseUrl ? normalizeBaseUrl(kind, fields.baseUrl) : null;
  if (kind === 'openai-compatible' && !baseUrl) {
    throw new Refusal(
      'BAD_REQUEST',
      'An OpenAI-compatible provider needs a base URL, such as http://localhost:11434/v1.',
    );
  }
  // Otherwise an admin could read a stored key by sending it to a server of their own.
  if (!fields.apiKey && stored?.sealedKey && (stored.kind !== kind || stored.baseUrl !== baseUrl)) {
    throw new Refusal(
      'BAD_REQUEST',
      'The stored key is only sent to the address that it was saved for. Enter it again.',
    );
  }
  const sealedKey = fields.apiKey ? vault.seal(fields.apiKey) : (stored?.sealedKey ?? null);
  if (!sealedKey && !baseUrl) throw new Refusal('BAD_REQUEST', 'Enter an API key for this provider.');
  return { kind, model, baseUrl, sealedKey, price, contextTokens, maxOutputTokens, bindsThinking };
}
