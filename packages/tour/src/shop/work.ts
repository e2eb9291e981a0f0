/** A step of a plan or a ticket of an orchestration, with the files that doing it comes to. */
export interface Work {
  readonly key: string;
  readonly title: string;
  readonly description: string;
  readonly dependsOn: string[];
  readonly files: Readonly<Record<string, string>>;
  readonly summary: string;
}

/** As a proposal has it. */
export function asNode({ key, title, description, dependsOn }: Work): Omit<Work, 'files' | 'summary'> {
  return { key, title, description, dependsOn };
}
