import { attachments, newId, type Queryable } from '@detent/db';
import type { Attachment } from '@detent/transcript';
import { eq, inArray } from 'drizzle-orm';
import { imageSize } from 'image-size';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found } from '../platform/errors.ts';

// The strictest provider's limits. An image past them would make every later request of its conversation fail.
const maxBase64Length = 5_000_000;
const maxSide = 8000;

const mediaTypes: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
};

/** Base64 in. The type is read from the bytes, whatever the sender calls it. */
export const imageInput = z
  .base64('Send the image as base64.')
  .max(maxBase64Length, 'An image can be 3.7 MB at most.')
  .transform((base64, issues) => {
    const content = Buffer.from(base64, 'base64');
    const size = measure(content);
    const mediaType = mediaTypes[size?.type ?? ''];
    if (size && mediaType && Math.max(size.width, size.height) <= maxSide) return { content, mediaType };
    issues.addIssue(`An image must be a PNG, JPEG, GIF or WebP of at most ${maxSide} pixels a side.`);
    return z.NEVER;
  });

export async function storeImages(
  db: Queryable,
  workspaceId: string,
  images: readonly z.output<typeof imageInput>[],
): Promise<Attachment[] | undefined> {
  if (images.length === 0) return undefined;
  const rows = images.map((image) => ({ ...image, id: newId(), workspaceId }));
  await db.insert(attachments).values(rows);
  return rows.map(({ id, mediaType }) => ({ id, mediaType }));
}

export async function loadImages(db: Queryable, ids: readonly string[]): Promise<Map<string, Uint8Array>> {
  const rows =
    ids.length > 0
      ? await db
          .select()
          .from(attachments)
          .where(inArray(attachments.id, [...ids]))
      : [];
  return new Map(rows.map(({ id, content }) => [id, content]));
}

export async function getImage(ctx: Context, attachmentId: string): Promise<{ mediaType: string; content: Buffer }> {
  return found(await ctx.db.select().from(attachments).where(eq(attachments.id, attachmentId)), 'image');
}

function measure(content: Buffer): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(content);
  } catch {
    return undefined;
  }
}
