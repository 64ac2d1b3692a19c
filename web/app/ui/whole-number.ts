/** A typed whole number within bounds, in any width of digits, or else null. */
export function wholeNumber(typed: string, least: number, most: number): number | null {
  const digits = typed.normalize("NFKC").trim();
  const number = Number(digits);
  return /^\d+$/.test(digits) && number >= least && number <= most ? number : null;
}
