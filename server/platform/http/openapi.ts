import { z } from 'zod';
import { api } from '../../../common/contracts/api.js';
import { errorBodySchema, type Endpoint } from '../../../common/contracts/endpoint.js';

type Schema = z.core.JSONSchema.BaseSchema;

const ERROR = {
  description: 'A refusal or a failure. `message` is written for the user.',
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
};

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): Schema {
  const converted = z.toJSONSchema(schema, { io });
  delete converted.$schema;
  return converted;
}

function describeOperation(group: string, name: string, endpoint: Endpoint): object {
  const { properties = {}, required = [] } = jsonSchema(endpoint.input, 'input');
  const isInPath = (field: string): boolean => endpoint.path.includes(`:${field}`);
  const isParameter = (field: string): boolean => isInPath(field) || endpoint.method === 'GET';
  const fields = Object.entries(properties);
  const bodyFields = fields.filter(([field]) => !isParameter(field));
  const body = {
    type: 'object',
    properties: Object.fromEntries(bodyFields),
    required: required.filter((field) => !isParameter(field)),
  };
  const output = { schema: jsonSchema(endpoint.output, 'output') };

  return {
    operationId: `${group}.${name}`,
    tags: [group],
    summary: endpoint.summary,
    ...(endpoint.isPublic && { security: [] }),
    ...(endpoint.forOperators && { description: 'For operators. Any other user gets 403.' }),
    parameters: fields
      .filter(([field]) => isParameter(field))
      .map(([field, schema]) => ({
        name: field,
        in: isInPath(field) ? 'path' : 'query',
        required: required.includes(field),
        schema,
      })),
    ...(bodyFields.length > 0 && {
      requestBody: { required: true, content: { 'application/json': { schema: body } } },
    }),
    responses: {
      200: {
        description: 'Done.',
        content: { [endpoint.contentType ?? 'application/json']: output },
      },
      default: ERROR,
    },
  };
}

/** Made from the same contracts that validate each request, so the two cannot drift apart. */
export function describeApi(title: string, signInCookie: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [group, endpoints] of Object.entries<Record<string, Endpoint>>(api)) {
    for (const [name, endpoint] of Object.entries(endpoints)) {
      const operations = (paths[endpoint.path.replace(/:(\w+)/g, '{$1}')] ??= {});
      operations[endpoint.method.toLowerCase()] = describeOperation(group, name, endpoint);
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title,
      version: '1',
      description: 'Sign in at /auth/google. Writes also need an `Origin` header from this site.',
    },
    security: [{ signIn: [] }],
    paths,
    components: {
      schemas: { Error: jsonSchema(errorBodySchema, 'output') },
      securitySchemes: { signIn: { type: 'apiKey', in: 'cookie', name: signInCookie } },
    },
  };
}
