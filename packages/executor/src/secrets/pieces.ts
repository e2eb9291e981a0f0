import { isUtf8 } from 'node:buffer';
import type { FileHandle } from 'node:fs/promises';

/** A stretch of a file, with enough of its neighbours to recognise a secret that lies across one of its ends. */
export interface Piece {
  readonly text: string;
  readonly encoding: 'utf8' | 'latin1';
  readonly before?: string;
  readonly after?: string;
}

const pieceBytes = 2 ** 18;
const neighbourLength = 1024;
const maxCharacterBytes = 4;

/** Latin-1 has a character for each byte, so a file in any encoding survives. */
export function decode(bytes: Buffer): Piece {
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  return { text: bytes.toString(encoding), encoding };
}

/** Reads a file of any size from its start, in little memory. */
export async function* piecesOf(file: FileHandle): AsyncGenerator<Piece> {
  const buffer = Buffer.allocUnsafe(pieceBytes);
  let position = 0;
  async function read(): Promise<Piece> {
    const { bytesRead } = await file.read({ buffer, position });
    const length = bytesRead < pieceBytes ? bytesRead : startOfLastCharacter(buffer);
    position += length;
    return decode(buffer.subarray(0, length));
  }

  let before = '';
  for (let piece = await read(); piece.text !== ''; ) {
    const next = await read();
    yield { ...piece, before, after: next.text.slice(0, neighbourLength) };
    [before, piece] = [piece.text.slice(-neighbourLength), next];
  }
}

function startOfLastCharacter(bytes: Buffer): number {
  let at = bytes.length - 1;
  while (at > bytes.length - maxCharacterBytes && (bytes.readUInt8(at) & 0b1100_0000) === 0b1000_0000) at--;
  return at;
}
