import { type Json, parsePruned } from '@detent/transcript';
import { z } from 'zod';

// What Detent reads of Claude Code's output. Any other line is passed over.

const tokens = z.number().nullish();
const usage = z.object({
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
});
export type StreamedUsage = z.output<typeof usage>;

const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('thinking'), thinking: z.string(), signature: z.string().optional() }),
  z.object({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.custom<Json>() }),
]);
export type Block = z.output<typeof block>;

const streamed = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message_start'), message: z.object({ usage }) }),
  z.object({
    type: z.literal('content_block_delta'),
    delta: z.object({ text: z.string(), thinking: z.string(), partial_json: z.string() }).partial(),
  }),
  z.object({ type: z.literal('message_delta'), delta: z.object({ stop_reason: z.string().nullish() }), usage }),
  z.object({ type: z.literal('message_stop') }),
]);

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('stream_event'), event: streamed }),
  /** One for each finished block. */
  z.object({ type: z.literal('assistant'), message: z.object({ content: z.array(block) }) }),
  z.object({
    type: z.literal('result'),
    is_error: z.boolean(),
    result: z.string().optional(),
    errors: z.array(z.string()).optional(),
    api_error_status: z.number().nullish(),
    api_error_type: z.string().nullish(),
  }),
  z.object({
    type: z.literal('control_request'),
    request_id: z.string(),
    request: z.object({
      subtype: z.string(),
      tool_name: z.string().optional(),
      input: z.unknown().optional(),
      message: z.unknown().optional(),
    }),
  }),
]);

export type OutputEvent = z.output<typeof event>;
export type ControlRequest = Extract<OutputEvent, { type: 'control_request' }>;

export function readEvent(line: string): OutputEvent | undefined {
  try {
    return event.safeParse(parsePruned(line)).data;
  } catch {
    return undefined;
  }
}
