/** Takes the fragment out of the address bar, and adds no history entry. */
export function removeFragment(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
