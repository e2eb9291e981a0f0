import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  nullable?: boolean;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
}

interface Operation {
  parameters?: { $ref?: string; name: string; in: string; schema: Schema }[];
  responses: Record<string, { $ref?: string }>;
}

type Tree = Record<string, unknown>;

const require = createRequire(import.meta.url);
const json = 'content/application~1json/schema';
const blanks: Tree = { string: '', integer: 0, number: 0, boolean: false, array: [], object: {} };
const formatted: Tree = {
  uri: 'https://example.com/',
  'date-time': '2020-01-01T00:00:00Z',
  email: 'someone@example.com',
};

/** GitHub's OpenAPI description. Of its 13 MB only these routes and webhooks are kept, and each compiles on first use. */
export class Description {
  readonly #kept: Tree = {};
  readonly #ajv = new Ajv({
    strict: false,
    logger: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });

  constructor(routes: string[], webhooks: string[]) {
    const file = require.resolve('@octokit/openapi/generated/api.github.com.json');
    const whole: Tree = JSON.parse(readFileSync(file, 'utf8'));
    const keep = (pointer: string): void => {
      if (this.#at(pointer)) return;
      const keys = keysOf(pointer);
      let parent = this.#kept;
      for (const key of keys.slice(0, -1)) {
        parent[key] ??= {};
        parent = parent[key] as Tree;
      }
      const refs: string[] = [];
      const text = JSON.stringify(follow(whole, pointer), function (this: Tree, key, value) {
        if (key === '$ref') refs.push(value);
        // Ajv wants null listed in a nullable enum, and refuses `nullable` without a type.
        if (key === 'enum' && this.nullable) return [...new Set([...value, null])];
        return key === 'examples' || key === 'example' || (key === 'nullable' && !this.type) ? undefined : value;
      });
      parent[keys.at(-1) ?? ''] = JSON.parse(text);
      refs.forEach(keep);
    };
    [...routes.map(operationAt), ...webhooks.map(webhookAt)].forEach(keep);
    addFormats(this.#ajv).addSchema(this.#kept, 'github');
  }

  /** Throws if the description does not allow this request. */
  checkRequest(route: string, query: URLSearchParams, body: unknown): void {
    const { parameters = [] } = this.#at(operationAt(route)) as Operation;
    const known = parameters.map((each) => (each.$ref ? (this.#at(each.$ref) as typeof each) : each));
    for (const [name, value] of query) {
      const schema = known.find((each) => each.in === 'query' && each.name === name)?.schema;
      if (!schema || !this.#ajv.validate(schema, schema.type === 'integer' ? Number(value) : value)) {
        throw new Error(`${name}=${value} is not a valid parameter`);
      }
    }
    const pointer = `${operationAt(route)}/requestBody/${json}`;
    if (!this.#at(pointer)) return;
    this.#validate(pointer, body, 'request');
    this.#complete({ $ref: pointer }, body, 'request');
  }

  /** Adds the required fields that `facts` leave out, and throws if the description does not allow the result. */
  reply(route: string, status: number, facts: unknown): unknown {
    const response = (this.#at(operationAt(route)) as Operation).responses[status];
    if (!response && status < 400) throw new Error(`${status} is not a status of this route`);
    // Most routes leave some of their failures out.
    const described = response ? (response.$ref ?? `${operationAt(route)}/responses/${status}`) : undescribed(status);
    return this.#build(`${described}/${json}`, facts, 'reply');
  }

  delivery(webhook: string, facts: unknown): unknown {
    return this.#build(`${webhookAt(webhook)}/${json}`, facts, 'delivery');
  }

  #build(pointer: string, facts: unknown, name: string): unknown {
    const value = this.#complete({ $ref: pointer }, facts, name);
    this.#validate(pointer, value, name);
    return value;
  }

  #validate(pointer: string, value: unknown, dataVar: string): void {
    if (!this.#ajv.validate(`github${encodeURI(pointer)}`, value))
      throw new Error(this.#ajv.errorsText(undefined, { dataVar }));
  }

  /** Also refuses unknown fields. The description lets them pass, but here they are always slips. */
  #complete(schema: Schema, value: unknown, path: string): unknown {
    if (schema.$ref) return this.#complete(this.#at(schema.$ref) as Schema, value, path);
    if (value === null || (value === undefined && schema.nullable)) return null;
    if (schema.allOf) {
      const parts = schema.allOf.map((part) => (part.$ref ? (this.#at(part.$ref) as Schema) : part));
      const properties: Record<string, Schema> = {};
      for (const [key, each] of parts.flatMap((part) => Object.entries(part.properties ?? {}))) {
        properties[key] = {
          ...properties[key],
          ...each,
          nullable: each.nullable && (properties[key] ?? each).nullable,
        };
      }
      return this.#complete({ properties, required: parts.flatMap((part) => part.required ?? []) }, value, path);
    }
    if (value === undefined) {
      const [option] = schema.oneOf ?? schema.anyOf ?? [];
      if (option) return this.#complete(option, value, path);
      const blank = schema.enum?.[0] ?? formatted[schema.format ?? ''] ?? blanks[schema.type ?? 'object'];
      return this.#complete(schema, blank, path);
    }
    if (Array.isArray(value)) return value.map((item) => this.#complete(schema.items ?? {}, item, `${path}/*`));
    if (typeof value !== 'object') return value;
    const { properties, required = [], oneOf, anyOf } = schema;
    const first = (oneOf ?? anyOf)?.[0];
    if (first?.$ref) return this.#complete(first, value, path);
    if (!properties) return value;
    const given = Object.keys(value).filter((key) => (value as Tree)[key] !== undefined);
    return Object.fromEntries(
      [...new Set([...required, ...given])].map((key) => {
        if (!properties[key] && !required.includes(key)) throw new Error(`${path}/${key} is not a known field`);
        return [key, this.#complete(properties[key] ?? {}, (value as Tree)[key], `${path}/${key}`)];
      }),
    );
  }

  #at(pointer: string): unknown {
    return follow(this.#kept, pointer);
  }
}

function operationAt(route: string): string {
  const [method = '', path = ''] = route.split(' ');
  return `#/paths/${path.replaceAll('/', '~1')}/${method.toLowerCase()}`;
}

function webhookAt(name: string): string {
  return `#/x-webhooks/${name}/post/requestBody`;
}

function keysOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/'));
}

function follow(tree: Tree, pointer: string): unknown {
  return keysOf(pointer).reduce<unknown>((node, key) => (node as Tree | undefined)?.[key], tree);
}

function undescribed(status: number): string {
  return `#/components/responses/${status === 422 ? 'validation_failed' : 'not_found'}`;
}
