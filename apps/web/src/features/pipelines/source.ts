import { errorMap } from '@detent/core/validation';
import { type PipelineNode, pipelineNodes } from '@detent/plans';
import type { z } from 'zod';
import { jsonMistake } from './json-mistake.ts';

/** What a pipeline's text comes to: its steps, or else what is wrong with it. */
interface ParsedSource {
  readonly nodes?: PipelineNode[];
  readonly problems: string[];
}

export function readSource(source: string): ParsedSource {
  let written: unknown;
  try {
    written = JSON.parse(source);
  } catch {
    return { problems: [`This is not JSON yet. ${jsonMistake(source)}`] };
  }
  if (!Array.isArray(written)) return { problems: ['A pipeline is a list of steps, between [ and ].'] };

  const { data, error } = pipelineNodes.safeParse(written, { error: errorMap });
  const problems = (error?.issues ?? []).map(({ code, path: [at, ...field], message }) =>
    typeof at === 'number' && code !== 'unrecognized_keys'
      ? `${[nameOf(written[at], at), field.join('.')].filter(Boolean).join(', ')}: ${message}`
      : message,
  );
  return problems.length > 0 ? { problems } : { nodes: data, problems };
}

/** As a person would write them: without the defaults, and with each list of keys on one line. */
export function writeSource(nodes: readonly z.input<typeof pipelineNodes.element>[]): string {
  const steps = nodes.map((node) => {
    const lines = Object.entries(node)
      .filter(([, value]) => value && !['[]', '{}'].includes(JSON.stringify(value)))
      .map(([field, value]) => `"${field}": ${writeValue(value)}`);
    return `{\n${indent(lines.join(',\n'))}\n}`;
  });
  return `[\n${indent(steps.join(',\n'))}\n]\n`;
}

const indent = (lines: string): string => `  ${lines.replaceAll('\n', '\n  ')}`;

function writeValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => JSON.stringify(item)).join(', ')}]`;
  return JSON.stringify(value, null, 2);
}

function nameOf(step: { key?: unknown } | null, at: number): string {
  return typeof step?.key === 'string' && step.key ? `Step "${step.key}"` : `Step ${at + 1}`;
}
