import { useState, type ReactNode } from 'react';
import { MAX_TITLE_LENGTH, type TaskStatus } from '../../../common/contracts/tasks.js';
import { useDebounced } from '../../shared/use-debounced.js';
import { SearchField } from '../../ui/search-field.js';
import { Tabs } from '../../ui/tabs.js';
import { TaskList } from './task-list.js';

const TYPING_PAUSE_MS = 200;

const FILTERS = [
  { value: 'open', label: 'Open' },
  { value: 'done', label: 'Done' },
  { value: 'dropped', label: 'Dropped' },
] as const;

export function TaskBrowser(): ReactNode {
  const [status, setStatus] = useState<TaskStatus>('open');
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim(), TYPING_PAUSE_MS);

  return (
    <div className="relative">
      <div className="top-0.5 right-0 max-sm:mb-3 sm:absolute sm:w-2/5 sm:max-w-72">
        <SearchField
          label="Search tasks"
          maxLength={MAX_TITLE_LENGTH}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <Tabs label="Which tasks" tabs={FILTERS} value={status} onChange={setStatus}>
        <TaskList status={status} search={search} />
      </Tabs>
    </div>
  );
}
