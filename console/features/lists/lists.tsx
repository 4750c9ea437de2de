import { Plus, ShoppingBasket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listItemFieldsSchema } from '../../../common/contracts/lists.js';
import { Button } from '../../../common/web/button.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { useSchemaForm } from '../../shared/use-schema-form.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { ListCard } from './list-card.js';
import { useAddItem, useLists } from './queries.js';

function NewListDialog({ onClose }: { onClose: () => void }): ReactNode {
  const add = useAddItem();
  const { field, submit } = useSchemaForm(listItemFieldsSchema, { list: '', text: '' }, (item) =>
    add.mutate(item, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title="New list"
      description="A list lasts until its last item is ticked off."
      label="Add"
      mutation={add}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField label="Name" placeholder="Groceries" autoComplete="off" {...field('list')} />
      <TextField label="First item" placeholder="Milk" autoComplete="off" {...field('text')} />
    </FormDialog>
  );
}

export function NewListButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        New list
      </Button>
      {isOpen && <NewListDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function Lists(): ReactNode {
  return (
    <QueryState query={useLists()} errorTitle="Failed to load lists">
      {(lists) =>
        lists.length === 0 ? (
          <div className="card">
            <EmptyState
              icon={ShoppingBasket}
              title="No lists yet"
              description="Start one here, or text “add milk and eggs to groceries”."
            />
          </div>
        ) : (
          <div className="grid grid-cols-[repeat(auto-fill,minmax(17rem,1fr))] items-start gap-4">
            {lists.map((list) => (
              <ListCard key={list.name} {...list} />
            ))}
          </div>
        )
      }
    </QueryState>
  );
}
