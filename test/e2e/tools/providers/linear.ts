import { describeTaskTool } from '../task-sync-support.js';

const errors = [{ message: 'Too many.', extensions: { type: 'ratelimited', code: 'RATELIMITED' } }];

export default describeTaskTool(
  'linear',
  { list: / MyIssues$/, add: / CreateIssue$/ },
  { status: 400, body: { errors } },
);
