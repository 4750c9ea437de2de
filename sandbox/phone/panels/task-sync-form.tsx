import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { Button } from '../../../common/web/button.js';
import { Form } from '../../../common/web/form.js';
import { useCommand, useSandboxState } from '../api.js';
import { Problem } from '../problem.js';

interface Props {
  number: string;
  tool: Tool;
}

/** Stands for the tool's own app: the task is made there, and reaches us by a sync. */
export function TaskSyncForm({ number, tool }: Props): ReactNode {
  const today = useSandboxState().data?.now.slice(0, 10) ?? '';
  const add = useCommand('outside-tasks');
  const [title, setTitle] = useState('');
  const [due, setDue] = useState<string | null>(null);
  const label = `New task in ${TOOL_NAMES[tool]}`;

  function submit(): void {
    const tasks = [{ title, due: (due ?? today) || null }];
    add.mutate({ phone: number, tool, tasks }, { onSuccess: () => setTitle('') });
  }

  return (
    <Form aria-label={label} onSubmit={submit} className="grid gap-2 text-sm">
      <input
        required
        aria-label={label}
        placeholder={label}
        className="field"
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <div className="flex gap-2">
        <input
          type="date"
          aria-label="Due"
          className="field min-w-0 flex-1"
          value={due ?? today}
          onChange={(event) => setDue(event.target.value)}
        />
        <Button type="submit" variant="outline" icon={Plus} busy={add.isPending}>
          Add
        </Button>
      </div>
      {add.error && <Problem>{add.error.message}</Problem>}
    </Form>
  );
}
