import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NamedList } from '../../../common/contracts/lists.js';
import { IconButton } from '../../../common/web/button.js';
import { formatCount } from '../../../common/web/count.js';
import { TextField } from '../../../common/web/field.js';
import { Form } from '../../../common/web/form.js';
import { capitalised } from '../../shared/capitalised.js';
import { typedSince } from '../../shared/typed-since.js';
import { Badge } from '../../ui/badge.js';
import { Card } from '../../ui/card.js';
import { Tick } from '../../ui/tick.js';
import { useAddItem, useTickOff } from './queries.js';

function Item({ list, item }: { list: string; item: NamedList['items'][number] }): ReactNode {
  const { mutate, isPending } = useTickOff(list, item);
  return (
    <li className="flex items-start">
      <Tick
        label={`Tick off ${item.text}`}
        checked={isPending}
        onChange={() => isPending || mutate()}
      />
      <span className={clsx('min-w-0 py-2.5 pl-0.5 wrap-anywhere', capitalised(item.text))}>
        {item.text}
      </span>
    </li>
  );
}

export function ListCard({ name, items }: NamedList): ReactNode {
  const [text, setText] = useState('');
  const add = useAddItem();
  const submit = (): void =>
    add.mutate({ list: name, text }, { onSuccess: () => setText(typedSince(text)) });
  return (
    <Card
      title={name}
      action={<Badge tone="neutral">{formatCount(items.length)}</Badge>}
      className="[&_h2]:first-letter:uppercase"
    >
      <ul className="-mt-2 mb-2">
        {items.map((item) => (
          <Item key={item.id} list={name} item={item} />
        ))}
      </ul>
      <Form onSubmit={submit} className="flex items-start gap-2">
        <TextField
          label={`Add to ${name}`}
          hideLabel
          className="flex-1"
          placeholder="Add an item"
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
          error={add.error}
        />
        <IconButton
          type="submit"
          icon={Plus}
          variant="secondary"
          title="Add"
          busy={add.isPending}
        />
      </Form>
    </Card>
  );
}
