import { isDeepStrictEqual as isSame } from 'node:util';

/** A request must still be accepted, and a response must still be understood. */
type Side = 'request' | 'response';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** What would break, under `current`, a program that was written to the `released` OpenAPI document. */
export function breakingChanges(released, current): string[] {
  const operations = Object.entries<any>(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      compareOperations(operation, current.paths[path]?.[method], `${method} ${path}`),
    ),
  );
  const schemas = Object.entries(released.components.schemas).flatMap(([name, schema]) =>
    compare(schema, current.components.schemas[name], 'response', name),
  );
  const { securitySchemes } = released.components;
  const hasSameSignIn = isSame(securitySchemes, current.components.securitySchemes);
  return [...operations, ...schemas, ...(hasSameSignIn ? [] : ['the sign-in has changed'])];
}

function compareOperations(old, now, where: string): string[] {
  if (!now) return [`${where} is gone`];
  const isPublic = (operation) => operation.security?.length === 0;
  const responses = Object.entries<any>(old.responses).flatMap(([status, { content }]) =>
    Object.entries<any>(content).flatMap(([type, { schema }]) =>
      compare(schema, now.responses[status]?.content[type]?.schema, 'response', `${where} answer`),
    ),
  );
  return [
    ...(isPublic(old) && !isPublic(now) ? [`${where} now needs a sign-in`] : []),
    ...compare(parametersOf(old), parametersOf(now), 'request', `${where} parameters`),
    ...compare(bodyOf(old), bodyOf(now), 'request', `${where} body`),
    ...responses,
  ];
}

function parametersOf({ parameters }) {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function bodyOf({ requestBody }) {
  return requestBody?.content['application/json'].schema ?? { type: 'object' };
}

function compare(old, now, side: Side, where: string): string[] {
  if (!now) return [`${where} is gone`];
  const [before, after] = [alternativesOf(old), alternativesOf(now)];
  const lost = before.flatMap((one) => {
    const attempts = after
      .filter(({ type }) => type === one.type || (side === 'request' && !type))
      .map((other) => compareAlike(one, other, side, where))
      .sort((a, b) => a.length - b.length);
    return attempts[0] ?? [`${where} is no longer ${one.type}`];
  });
  const unexpected = after.filter(({ type }) => !before.some((one) => one.type === type));
  if (side === 'request') return lost;
  return [...lost, ...unexpected.map(({ type }) => `${where} can now be ${type}`)];
}

function alternativesOf(schema) {
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap(alternativesOf);
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

function compareAlike(old, now, side: Side, where: string): string[] {
  const values = valuesOf(now);
  const lostValues = (valuesOf(old) ?? []).filter((value) => values && !values.includes(value));
  const changes = [
    ...lostValues.map((value) => ` has lost the value ${value}`),
    ...(side === 'request' ? newDemands(old, now) : lostGuarantees(old, now)),
  ];
  const parts = ['items', 'additionalProperties', 'propertyNames'].filter((key) => old[key]);
  return [
    ...changes.map((change) => where + change),
    ...parts.flatMap((key) => compare(old[key], now[key], side, `${where}[]`)),
    ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
      compare(field, now.properties?.[name], side, `${where}.${name}`),
    ),
  ];
}

function newDemands(old, now): string[] {
  // A format's pattern is the validator's own, and changes with its version.
  const rule = now.format ? 'format' : 'pattern';
  const tightened = [
    ...LOWER_BOUNDS.filter((key) => now[key] > (old[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => now[key] < (old[key] ?? Infinity)),
    ...(now[rule] && now[rule] !== old[rule] ? [rule] : []),
    ...(valuesOf(now) && !valuesOf(old) ? ['list of values'] : []),
  ];
  return [
    ...tightened.map((key) => ` has a stricter ${key}`),
    ...requiredOnlyIn(now, old).map((name) => `.${name} is now required`),
    ...('default' in old && !isSame(old.default, now.default) ? [' has another default'] : []),
  ];
}

function lostGuarantees(old, now): string[] {
  const loosened = requiredOnlyIn(old, now).filter((name) => now.properties?.[name]);
  return [
    ...loosened.map((name) => `.${name} can now be missing`),
    ...(old.format && old.format !== now.format ? [` is no longer a ${old.format}`] : []),
  ];
}

function valuesOf(schema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

function requiredOnlyIn(one, other): string[] {
  return (one.required ?? []).filter((name) => !other.required?.includes(name));
}
