import { z } from 'zod';

type Schema = z.core.JSONSchema.BaseSchema;

/**
 * A schema in the subset of JSON Schema that strict function tools accept. It keeps only the shape:
 * limits cost tokens, a pattern can break a server's grammar, and arguments are checked afterwards.
 */
export function toStrictSchema(schema: z.ZodType): Schema {
  return shapeOf(z.toJSONSchema(schema));
}

function shapeOf(schema: Schema): Schema {
  const { type, description, properties, items, oneOf, anyOf = oneOf } = schema;
  if (anyOf) return { ...eitherOf(anyOf.map(shapeOf)), ...(description && { description }) };
  const fields = Object.entries((properties ?? {}) as Record<string, Schema>);
  return {
    type,
    description,
    enum: schema.const === undefined ? schema.enum : [schema.const],
    items: items && shapeOf(items as Schema),
    ...(properties && {
      properties: Object.fromEntries(fields.map(([name, field]) => [name, shapeOf(field)])),
      required: Object.keys(properties),
      additionalProperties: false,
    }),
  };
}

/** A plain value that may be null has a shorter form. */
function eitherOf(options: Schema[]): Schema {
  const anyOf = options.flatMap((option): Schema[] => option.anyOf ?? [option]);
  const [value, other] = anyOf;
  const isPlain = value && !value.properties && !value.items && !value.enum;
  return isPlain && anyOf.length === 2 && other?.type === 'null'
    ? ({ ...value, type: [value.type, 'null'] } as unknown as Schema)
    : { anyOf };
}
