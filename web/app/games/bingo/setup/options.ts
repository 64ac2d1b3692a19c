/** The usual values, and the one in force if it was set some other way. */
export function optionsWith(usual: number[], current: number, label: (value: number) => string) {
  const values = [...new Set([...usual, current])].sort((a, b) => a - b);
  return values.map((value) => ({ value, label: label(value) }));
}
