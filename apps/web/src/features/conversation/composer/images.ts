import { v4 } from 'uuid';

export interface Image {
  readonly id: string;
  readonly name: string;
  /** A data URL. */
  readonly url: string;
}

export const imageTypes = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
export const maxImages = 5;

/** The server takes five million characters of base64. */
const maxBytes = 3_750_000;

/** Why this file cannot go with a message. */
export function whyNotAttach({ name, type, size }: File): string | undefined {
  if (!imageTypes.includes(type)) return `${name} is not a PNG, JPEG, GIF or WebP image.`;
  return size > maxBytes ? `${name} is too large. An image can be 3.7 MB at most.` : undefined;
}

export function readImage(file: File): Promise<Image> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Pick it again.`));
    reader.onload = () => resolve({ id: v4(), name: file.name, url: String(reader.result) });
    reader.readAsDataURL(file);
  });
}

export function base64Of({ url }: Image): string {
  return url.slice(url.indexOf(',') + 1);
}
