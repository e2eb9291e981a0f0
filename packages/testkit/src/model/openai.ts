import { z } from 'zod';
import type { Format } from './format.ts';

/** What OpenAI's two formats share. */
export const openaiErrors: Pick<Format, 'errorBody' | 'overflow' | 'unknownModel'> = {
  errorBody: ({ status, message, code }) => ({
    error: {
      message,
      type: status < 500 ? 'invalid_request_error' : 'server_error',
      param: null,
      code: code ?? { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' }[status] ?? null,
    },
  }),
  overflow: (tokens, limit) => ({
    status: 400,
    code: 'context_length_exceeded',
    message: `This model's maximum context length is ${limit} tokens. However, your messages resulted in ${tokens} tokens.`,
  }),
  unknownModel: (model) => ({
    status: 404,
    code: 'model_not_found',
    message: `The model \`${model}\` does not exist.`,
  }),
};

const piece = z.object({ type: z.string(), text: z.string().default('') });

export const content = z.union([
  z.string().transform((text) => ({ text, images: 0 })),
  z.array(piece).transform((pieces) => ({
    text: pieces.map(({ text }) => text).join(''),
    images: pieces.filter(({ type }) => type.includes('image')).length,
  })),
]);

/** OpenAI takes any text here, but servers that put arguments into a chat template do not. */
export const callArguments = z.string().refine((text) => {
  try {
    return text.startsWith('{') && JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}, 'arguments must be a JSON object');

export const functionTool = z.object({
  name: z.string(),
  strict: z.boolean().nullish(),
  parameters: z.object({
    type: z.literal('object'),
    properties: z.looseObject({}).default({}),
    required: z.array(z.string()).default([]),
  }),
});

/** A strict schema cannot have optional arguments. */
export function allowsStrict({ parameters }: z.infer<typeof functionTool>): boolean {
  return Object.keys(parameters.properties).every((name) => parameters.required.includes(name));
}

export const cacheKey = z.string().max(64).nullish();
