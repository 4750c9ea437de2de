import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv, type SchemaObject } from 'ajv';
import formats from 'ajv-formats';
import type { Exchange } from '../../sandbox/traffic.js';

/** A schema or a parameter, in the discovery format: a dialect of JSON Schema's third draft. */
interface Described {
  $ref?: string;
  type?: string;
  format?: string;
  enum?: string[];
  pattern?: string;
  minimum?: string;
  maximum?: string;
  items?: Described;
  properties?: Record<string, Described>;
  additionalProperties?: Described;
  location?: 'path' | 'query';
  required?: boolean;
  repeated?: boolean;
}

interface Method {
  id: string;
  httpMethod: string;
  path: string;
  parameters?: Record<string, Described>;
  request?: Described;
  response?: Described;
  scopes: string[];
  mediaUpload?: { protocols: { simple: { path: string } } };
}

interface Resource {
  methods?: Record<string, Method>;
  resources?: Record<string, Resource>;
}

interface Discovery extends Resource {
  servicePath: string;
  parameters: Record<string, Described>;
  schemas: Record<string, Described>;
}

interface GoogleContract {
  /** Such as `calendar.events.list`, or null for a call that this API does not have. */
  methodOf(exchange: Exchange): string | null;
  /** Any one of these lets the call through. */
  scopesOf(exchange: Exchange): string[];
  /** How the request and its answer depart from the document. */
  violationsOf(exchange: Exchange): string[];
}

/** The documents leave refusals out, and every one of them has this shape. */
const ERROR = {
  type: 'object',
  required: ['error'],
  properties: {
    error: {
      type: 'object',
      required: ['code', 'message'],
      properties: { code: { type: 'integer' }, message: { type: 'string' } },
    },
  },
};
const FORMATS: Record<string, SchemaObject> = {
  date: { format: 'date' },
  'date-time': { format: 'date-time' },
  'google-datetime': { format: 'date-time' },
  int64: { pattern: '^-?\\d+$' },
  uint64: { pattern: '^\\d+$' },
  byte: { pattern: '^[\\w+/-]*={0,2}$' },
};

function toJsonSchema(described: Described): SchemaObject {
  const { $ref, type, format = '', items, properties, additionalProperties, repeated } = described;
  if ($ref) return { $ref: `google#/definitions/${$ref}` };
  if (repeated) return { type: 'array', items: toJsonSchema({ ...described, repeated: false }) };
  if (type === 'any') return {};
  return {
    type,
    ...FORMATS[format],
    ...(described.enum && { enum: described.enum }),
    ...(described.pattern && { pattern: described.pattern }),
    ...(described.minimum && { minimum: Number(described.minimum) }),
    ...(described.maximum && { maximum: Number(described.maximum) }),
    ...(items && { items: toJsonSchema(items) }),
    // Google ignores a misspelled field, which is exactly the mistake to catch.
    ...(properties && { properties: toJsonSchemas(properties), additionalProperties: false }),
    ...(additionalProperties && { additionalProperties: toJsonSchema(additionalProperties) }),
  };
}

function toJsonSchemas(named: Record<string, Described>): Record<string, SchemaObject> {
  return Object.fromEntries(
    Object.entries(named).map(([name, each]) => [name, toJsonSchema(each)]),
  );
}

function parametersIn(place: string, parameters: Record<string, Described>): SchemaObject {
  const here = Object.entries(parameters).filter(([, { location }]) => location === place);
  return {
    ...toJsonSchema({ type: 'object', properties: Object.fromEntries(here) }),
    required: here.filter(([, { required }]) => required).map(([name]) => name),
  };
}

function methodsOf({ methods = {}, resources = {} }: Resource): Method[] {
  return [...Object.values(methods), ...Object.values(resources).flatMap(methodsOf)];
}

function pathPattern(template: string): RegExp {
  return new RegExp(`^${template.replace(/\{\+?(\w+)\}/g, '(?<$1>[^/]+)')}$`);
}

/** `api` names a discovery document in `CONTRACTS_DIR`, as in `calendar-v3` or `gmail-v1`. */
export function googleContract(api: string): GoogleContract {
  const folder = process.env.CONTRACTS_DIR;
  if (!folder) throw new Error("Set CONTRACTS_DIR to the folder of Google's discovery documents.");
  const file = readFileSync(join(folder, `google-${api}.discovery.json`), 'utf8');
  const document = JSON.parse(file) as Discovery;

  const routes = methodsOf(document).flatMap((method) => {
    const upload = method.mediaUpload?.protocols.simple.path;
    const paths = [`/${document.servicePath}${method.path}`, ...(upload ? [upload] : [])];
    return paths.map((path) => ({ method, pattern: pathPattern(path), isUpload: path === upload }));
  });
  const routeOf = ({ method, url }: Exchange) =>
    routes.find(
      (route) => route.method.httpMethod === method && route.pattern.test(url.split('?')[0]),
    );
  // Parameters are all text on the wire; bodies have real types.
  const [texts, bodies] = (['array', false] as const).map((coerceTypes) =>
    formats.default(new Ajv({ strict: false, allErrors: true, inlineRefs: false, coerceTypes })),
  );
  bodies.addSchema({ definitions: toJsonSchemas(document.schemas) }, 'google');

  const compiled = new Map<string, ReturnType<Ajv['compile']>>();
  const check = (ajv: Ajv, part: string, schema: SchemaObject, data: unknown): string[] => {
    const key = JSON.stringify(schema);
    const validate = compiled.get(key) ?? ajv.compile(schema);
    compiled.set(key, validate);
    return (validate(data) ? [] : (validate.errors ?? [])).map(
      ({ instancePath, message, params }) =>
        `${part}${instancePath} ${message} ${JSON.stringify(params)}`,
    );
  };

  function violationsOf(exchange: Exchange): string[] {
    const { url, body, status, answer } = exchange;
    const route = routeOf(exchange);
    if (!route) return [`${exchange.method} ${url} is not a method`];

    const { request, response } = route.method;
    const parameters: Record<string, Described> = {
      ...document.parameters,
      ...route.method.parameters,
      ...(route.isUpload && { uploadType: { type: 'string', location: 'query' } }),
    };
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    const inPath = Object.entries(route.pattern.exec(pathname)?.groups ?? {});
    const path = inPath.map(([name, value]) => [name, decodeURIComponent(value)]);
    const query = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name)]);
    const nothing = { type: 'object', maxProperties: 0 };
    const answers = status >= 400 ? ERROR : response ? toJsonSchema(response) : nothing;
    // In a patch, null clears a field.
    const sent: unknown = JSON.parse(JSON.stringify(body ?? {}), (_key, value) =>
      value === null && exchange.method === 'PATCH' ? undefined : value,
    );
    return [
      ...check(texts, 'path', parametersIn('path', parameters), Object.fromEntries(path)),
      ...check(texts, 'query', parametersIn('query', parameters), Object.fromEntries(query)),
      ...(route.isUpload
        ? []
        : check(bodies, 'body', request ? toJsonSchema(request) : nothing, sent)),
      ...check(bodies, 'answer', answers, JSON.parse(JSON.stringify(answer ?? {}))),
    ];
  }

  return {
    methodOf: (exchange) => routeOf(exchange)?.method.id ?? null,
    scopesOf: (exchange) => routeOf(exchange)?.method.scopes ?? [],
    violationsOf,
  };
}
