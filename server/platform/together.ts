/** Like `Promise.all`, but it fails only once nothing is left running. */
export async function together<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
