/** A user's day costs cents, so small sums keep a third decimal. */
export function formatDollars(dollars: number): string {
  const maximumFractionDigits = dollars < 1 ? 3 : 2;
  return dollars.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    maximumFractionDigits,
  });
}

export function formatShare(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function formatSeconds(seconds: number): string {
  return seconds < 120 ? `${Number(seconds.toFixed(1))} s` : `${Math.round(seconds / 60)} min`;
}

/** `past_due` as "Past due". */
export function humanise(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
}

export function choicesOf(codes: readonly string[]): { id: string; name: string }[] {
  return codes.map((id) => ({ id, name: humanise(id) }));
}
