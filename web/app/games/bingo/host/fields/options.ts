/** Options for the usual values, plus the current one if it is not among them. */
export function optionsWith(usual: number[], current: number, label: (value: number) => string) {
  const values = [...new Set([...usual, current])].sort((a, b) => a - b);
  return values.map((value) => ({ value, label: label(value) }));
}

/** Options that are labelled with their own numbers. */
export const numberOptions = <T extends number>(values: readonly T[]) =>
  values.map((value) => ({ value, label: `${value}` }));
