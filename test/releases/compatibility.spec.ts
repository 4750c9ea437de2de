import { breakingChanges } from './compatibility.js';
import { Release } from './release.js';

const released = new Release('0.1.0').read('openapi.json');

const json = (part) => part.content['application/json'].schema;
const list = (api) => api.paths['/api/tasks'].get;
const parameter = (api, name) => list(api).parameters.find((each) => each.name === name);
const task = (api) => json(list(api).responses[200]).properties.items.items;
const newTask = (api) => json(api.paths['/api/tasks'].post.requestBody);
const cadence = (api) => json(api.paths['/api/automations'].post.requestBody).properties.cadence;

function after(change: (api) => unknown) {
  const api = structuredClone(released);
  change(api);
  return breakingChanges(released, api);
}

it.each<[string, (api) => unknown]>([
  ['post /api/tasks is gone', (api) => delete api.paths['/api/tasks'].post],
  ['/api/site now needs a sign-in', (api) => delete api.paths['/api/site'].get.security],
  ['parameters.search is gone', (api) => (parameter(api, 'search').name = 'query')],
  ['parameters.status is now required', (api) => (parameter(api, 'status').required = true)],
  ['status has lost the value open', (api) => parameter(api, 'status').schema.enum.shift()],
  ['limit has another default', (api) => (parameter(api, 'limit').schema.default = 1)],
  ['body.list is now required', (api) => newTask(api).required.push('list')],
  ['text has a stricter maxLength', (api) => newTask(api).properties.text.maxLength--],
  ['text has a stricter minLength', (api) => newTask(api).properties.text.minLength++],
  ['text has a stricter pattern', (api) => (newTask(api).properties.text.pattern = '^a')],
  ['text has a stricter list of values', (api) => (newTask(api).properties.text.enum = ['a'])],
  ['text is no longer string', (api) => (newTask(api).properties.text.type = 'number')],
  ['cadence.unit has lost the value day', (api) => cadence(api).oneOf[0].properties.unit.const++],
  ['items[].title is gone', (api) => delete task(api).properties.title],
  ['items[].id can now be missing', (api) => task(api).required.shift()],
  ['items[].id is no longer a uuid', (api) => delete task(api).properties.id.format],
  ['title can now be null', (api) => (task(api).properties.title.type = ['string', 'null'])],
  ['status has lost the value open', (api) => task(api).properties.status.enum.shift()],
  ['Error.error is gone', (api) => delete api.components.schemas.Error.properties.error],
  ['the sign-in has changed', (api) => (api.components.securitySchemes.signIn.name = 'session')],
])('reports that %s', (report, change) => {
  expect(after(change)).toEqual([expect.stringContaining(report)]);
});

it.each<[string, (api) => unknown]>([
  ['a new route', (api) => (api.paths['/api/lists'] = { get: list(api) })],
  ['a new optional field', (api) => (newTask(api).properties.list = { type: 'string' })],
  ['a looser limit', (api) => newTask(api).properties.text.maxLength++],
  ['a new field in an answer', (api) => (task(api).properties.list = { type: 'string' })],
  ['a new value', (api) => task(api).properties.status.enum.push('archived')],
])('allows %s', (_name, change) => {
  expect(after(change)).toEqual([]);
});
