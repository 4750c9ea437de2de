import { describeTaskTool } from '../task-sync-support.js';

export default describeTaskTool(
  'todoist',
  { list: /^GET \/api\/v1\/tasks\/filter/, add: /^POST \/api\/v1\/tasks$/ },
  { status: 429 },
);
