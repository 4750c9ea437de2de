import { AsyncLocalStorage } from 'node:async_hooks';
import type { PoolClient } from 'pg';
import {
  DataSource,
  type EntityManager,
  type EntityTarget,
  type ObjectLiteral,
  type Repository,
} from 'typeorm';

export interface Transaction {
  manager: EntityManager;
  client: PoolClient;
  onCommit: (() => void)[];
}

/** Makes each repository that `@InjectRepository` gives out join its caller's transaction. */
export class TransactionalDataSource extends DataSource {
  readonly currentTransaction = new AsyncLocalStorage<Transaction>();

  override getRepository<Row extends ObjectLiteral>(entity: EntityTarget<Row>): Repository<Row> {
    const current = (): Repository<Row> =>
      (this.currentTransaction.getStore() ?? this).manager.getRepository(entity);
    return new Proxy(current(), { get: (_, name): unknown => Reflect.get(current(), name) });
  }

  override async destroy(): Promise<void> {
    await super.destroy();
    // Until then it slows every promise in the process, which matters where servers come and go.
    this.currentTransaction.disable();
  }
}
