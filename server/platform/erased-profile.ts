const FOREIGN_KEY_VIOLATION = '23503';

/** Whoever some work was for has been erased. That ends the work, and is no fault. */
export class ProfileErased extends Error {}

/** Work that holds no lock finds out from the database, which refuses a row with no owner. */
export function isErased(error: unknown): boolean {
  if (error instanceof ProfileErased) return true;
  const { code, constraint } = (error ?? {}) as { code?: string; constraint?: string };
  return code === FOREIGN_KEY_VIOLATION && Boolean(constraint?.endsWith('_profile_id_fkey'));
}

export function unlessErased(error: unknown): void {
  if (!isErased(error)) throw error;
}
