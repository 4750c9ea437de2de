import { z } from 'zod';

/** Strict mode refuses these. The arguments are checked against the whole schema afterwards anyway. */
const UNSUPPORTED = ['$schema', 'minLength', 'maxLength'];

/** A schema in the subset of JSON Schema that strict function tools accept. */
export function toStrictSchema(schema: z.ZodType): Record<string, unknown> {
  return tidy(z.toJSONSchema(schema)) as Record<string, unknown>;
}

function tidy(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(tidy);
  if (typeof node !== 'object' || node === null) return node;

  const isNoise = (key: string, value: unknown): boolean =>
    UNSUPPORTED.includes(key) ||
    (key === 'pattern' && 'format' in node) ||
    value === Number.MAX_SAFE_INTEGER;
  return Object.fromEntries(
    Object.entries(node)
      .filter(([key, value]) => !isNoise(key, value))
      .map(([key, value]) => [key === 'oneOf' ? 'anyOf' : key, tidy(value)]),
  );
}
