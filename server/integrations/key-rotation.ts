import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Like, Not, type Repository } from 'typeorm';
import { PeriodicJob } from '../platform/periodic-job.js';
import { Connection } from './connection.entity.js';
import { Vault } from './vault.js';

const ROWS_PER_BATCH = 200;

/** After each start, moves tokens off the keys that are being retired. */
@Injectable()
export class KeyRotation implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly log = new Logger(KeyRotation.name);
  readonly job = new PeriodicJob('Key rotation', async () => {
    await this.resealAll();
    await this.report();
  });

  constructor(
    @InjectRepository(Connection) private readonly rows: Repository<Connection>,
    private readonly vault: Vault,
  ) {}

  onApplicationBootstrap(): void {
    void this.job.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.job.stop();
  }

  private async report(): Promise<void> {
    const [current, ...retiring] = this.vault.keyIds;
    const where = current ? { sealedTokens: Not(Like(`${current}.%`)) } : {};
    const connections = await this.rows.countBy(where);
    if (this.job.isStopped) return;
    if (connections > 0) {
      this.log.error({ connections }, 'Some tokens need a key that is no longer in TOKEN_KEYS');
    } else if (retiring.length > 0) {
      this.log.log('Every token is now under the first of TOKEN_KEYS');
    }
  }

  private async resealAll(): Promise<void> {
    const where = this.vault.keyIds.slice(1).map((id) => ({ sealedTokens: Like(`${id}.%`) }));
    while (where.length > 0 && !this.job.isStopped) {
      const batch = await this.rows.find({ where, take: ROWS_PER_BATCH });
      if (batch.length === 0) return;
      for (const { id, sealedTokens } of batch) {
        const resealed = this.vault.seal(this.vault.open(sealedTokens, id), id);
        // A refresh in the meantime has already stored something newer.
        await this.rows.update({ id, sealedTokens }, { sealedTokens: resealed });
      }
    }
  }
}
