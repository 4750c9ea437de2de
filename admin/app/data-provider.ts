import type { DataProvider, GetListParams, GetListResult, RaRecord } from 'react-admin';
import type { Page } from '../../common/contracts/admin-endpoint.js';
import { adminApi } from '../../common/contracts/admin.js';
import type { Endpoint } from '../../common/contracts/endpoint.js';
import { call } from '../../common/web/api.js';

const LISTS: Record<string, Endpoint | undefined> = {
  profiles: adminApi.profiles,
  tasks: adminApi.tasks,
  misread: adminApi.misread,
  jobs: adminApi.failedJobs,
  audit: adminApi.audit,
};

function unsupported(resource: string): Promise<never> {
  return Promise.reject(new Error(`The API has no such operation on ${resource}.`));
}

/** Lists and profiles. A change is an action of its own, which its button sends with `call`. */
export const dataProvider: DataProvider = {
  async getList<Row extends RaRecord>(
    resource: string,
    { pagination, sort, filter }: GetListParams,
  ): Promise<GetListResult<Row>> {
    const endpoint = LISTS[resource];
    if (!endpoint) return unsupported(resource);
    const { items, total } = (await call(endpoint, {
      ...(filter as object),
      ...(pagination && {
        offset: (pagination.page - 1) * pagination.perPage,
        limit: pagination.perPage,
      }),
      ...(sort && { sort: sort.field, order: sort.order.toLowerCase() }),
    })) as Page<Row>;
    return { data: items, total };
  },
  async getOne<Row extends RaRecord>(resource: string, { id }: Pick<Row, 'id'>) {
    if (resource !== 'profiles') return unsupported(resource);
    const profile: RaRecord = await call(adminApi.profile, { id: String(id) });
    return { data: profile as Row };
  },
  getMany: unsupported,
  getManyReference: unsupported,
  create: unsupported,
  update: unsupported,
  updateMany: unsupported,
  delete: unsupported,
  deleteMany: unsupported,
};
