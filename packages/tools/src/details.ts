import type { DetailsOf, ToolName } from './catalog/index.ts';

// This file is an entry of its own, so that a browser reads details without loading the catalog.

/** The details of an entry, if it is a result of one of these tools and has any. */
export function detailsOf<Name extends ToolName>(
  body: { readonly kind: string; readonly details?: { readonly tool: string } } | undefined,
  ...tools: Name[]
): DetailsOf<Name> | undefined {
  return tools.some((tool) => tool === body?.details?.tool) ? (body?.details as DetailsOf<Name>) : undefined;
}
