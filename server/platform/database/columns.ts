import type { EntityMetadata } from 'typeorm';

export type Column = EntityMetadata['columns'][number];

const selectLists = new WeakMap<EntityMetadata, string>();

/** The SELECT list that makes rows come back as the entity, with no work for TypeORM. */
export function selectList(metadata: EntityMetadata): string {
  const list = selectLists.get(metadata) ?? metadata.columns.flatMap(selected).join(', ');
  selectLists.set(metadata, list);
  return list;
}

function selected({ isSelect, databaseName, propertyName, type }: Column): string[] {
  // A date is a day on someone's calendar, which the driver would turn into an instant.
  return isSelect ? [`${databaseName}${type === 'date' ? '::text' : ''} AS "${propertyName}"`] : [];
}

/** Declares these columns for `json_to_recordset`, to read entities that were sent as JSON. */
export function recordType(columns: Column[]): string {
  return columns
    .map(
      ({ propertyName, type, isArray }) =>
        `"${propertyName}" ${String(type)}${isArray ? '[]' : ''}`,
    )
    .join(', ');
}
