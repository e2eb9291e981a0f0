import { reachable } from '@detent/plans';
import type { Shape } from './node.ts';

export interface Link {
  readonly from: string;
  readonly to: string;
}

export interface Simplified {
  readonly shapes: readonly Shape[];
  /** Dependencies that follow from others, and are left out of `shapes`. */
  readonly implied: readonly Link[];
}

/** More nodes than this side by side would make a row too long to read. */
export const longestRow = 4;

// No key starts with a space, because keys are trimmed.
const bundlePrefix = ' bundle ';

export function isBundle(key: string): boolean {
  return key.startsWith(bundlePrefix);
}

/** The same graph with fewer lines to draw. One that is being edited may be invalid, and is drawn as far as it can be. */
export function simplify(nodes: readonly Shape[]): Simplified {
  const { shapes, implied } = withoutImplied(drawable(nodes));
  return { shapes: bundled(shapes), implied };
}

function drawable(nodes: readonly Shape[]): Shape[] {
  const known = new Map(nodes.map((node) => [node.key, node]));
  const upward = new Map([...known].map(([key, { parent }]) => [key, parent === undefined ? [] : [parent]]));
  return [...known.values()].map(({ key, dependsOn, parent }) => ({
    key,
    dependsOn: [...new Set(dependsOn)].filter((other) => other !== key && known.has(other)),
    parent: parent !== undefined && known.has(parent) && !reachable(upward, [parent]).has(key) ? parent : undefined,
  }));
}

function withoutImplied(nodes: readonly Shape[]): Simplified {
  const edges = new Map(nodes.map(({ key, dependsOn }) => [key, dependsOn]));
  const before = new Map(nodes.map(({ key, dependsOn }) => [key, reachable(edges, dependsOn)]));
  const precedes = (one: string, other: string): boolean =>
    Boolean(before.get(other)?.has(one) && !before.get(one)?.has(other));
  const implied: Link[] = [];
  const shapes = nodes.map((node) => {
    const needless = new Set(node.dependsOn.filter((from) => node.dependsOn.some((other) => precedes(from, other))));
    for (const from of needless) implied.push({ from, to: node.key });
    return { ...node, dependsOn: node.dependsOn.filter((from) => !needless.has(from)) };
  });
  return { shapes, implied };
}

/** Many siblings with the same links become one group, which has those links once. */
function bundled(nodes: readonly Shape[]): Shape[] {
  const twins = new Map<string, Shape[]>();
  for (const node of nodes) {
    const dependents = nodes.filter(({ dependsOn }) => dependsOn.includes(node.key)).map(({ key }) => key);
    const links = JSON.stringify([node.parent, node.dependsOn.toSorted(), dependents]);
    twins.set(links, [...(twins.get(links) ?? []), node]);
  }

  const bundleOf = new Map<string, string>();
  const bundles: Shape[] = [];
  for (const members of twins.values()) {
    const [first] = members;
    if (!first || members.length <= longestRow) continue;
    // A level that holds nothing else is a grid already.
    const alone = nodes.every((node) => node.parent !== first.parent || members.includes(node));
    if (alone) continue;
    const key = bundlePrefix + first.key;
    bundles.push({ ...first, key });
    for (const member of members) bundleOf.set(member.key, key);
  }

  return [...nodes, ...bundles].map(({ key, dependsOn, parent }) =>
    bundleOf.has(key)
      ? { key, dependsOn: [], parent: bundleOf.get(key) }
      : { key, dependsOn: [...new Set(dependsOn.map((other) => bundleOf.get(other) ?? other))], parent },
  );
}
