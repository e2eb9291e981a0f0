import { type FetchLike, STDIO_DEFAULT_MAX_BUFFER_SIZE } from '@modelcontextprotocol/client';

/** As much as one message of a program may have. */
export const maxResponseBytes = STDIO_DEFAULT_MAX_BUFFER_SIZE;

/** A `fetch` whose responses break off at the limit. The MCP client would wait on for a broken stream, hence `onExcess`. */
export function limitedFetch(onExcess: () => void): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init);
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        if (bytes <= maxResponseBytes) return stream.enqueue(chunk);
        onExcess();
        stream.error(new RangeError('The response is too large.'));
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  };
}
