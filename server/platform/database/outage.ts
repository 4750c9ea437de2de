/**
 * Faults of the database itself, by SQLSTATE class: the connection, the login, a missing database, a
 * deadlock, a full disk or memory, a shutdown or time-out, I/O, its settings, and corruption.
 */
const OUTAGE_CLASS = /^(08|28|3D|40|53|57|58|F0|XX)...$/;
/** Read-only, as after a failover; idle too long; no permission; a lock time-out. Then Node's own. */
const OUTAGE_CODE =
  /^(25006|25P0[34]|42501|55P03|E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/;
/** `pg` and TypeORM give these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* not queryable|Query runner already released)/;
const IN_FAILED_TRANSACTION = '25P02';

const codeOf = (error: unknown): string => String(Reflect.get(Object(error) as object, 'code'));

/** Whether work failed through no fault of its own, and so should be tried again as it is. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = codeOf(error);
  return OUTAGE_CLASS.test(code) || OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(error.message);
}

/** It says only that another statement of its transaction had failed. */
export function isKnockOn(error: unknown): boolean {
  return codeOf(error) === IN_FAILED_TRANSACTION;
}
