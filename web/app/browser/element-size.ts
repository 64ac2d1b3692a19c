// Sizing by an element's box. CSS has container queries for this, but not in the oldest browsers.

/** Wider than any scroll bar. */
const SCROLL_BAR_PX = 20;

/** Reports an element's size now and whenever it changes. Gives the function that stops that. */
export function watchSize(element: HTMLElement, report: (width: number, height: number) => void) {
  let width = 0;
  let frame = 0;
  const measure = () => {
    // A slight gain is ignored. Otherwise content that grows with the width could bring a scroll
    // bar, shrink, lose the bar and grow again, for ever.
    const gain = element.clientWidth - width;
    if (gain < 0 || gain > SCROLL_BAR_PX) width = element.clientWidth;
    if (width > 0) report(width, element.clientHeight);
  };
  // A frame later, since resizing the element inside the observer's callback is an error.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  });
  observer.observe(element);
  measure();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}

/** Sets the CSS variables `--w` and `--h` to 1% of this width and height. */
export function setSizeVariables(element: HTMLElement, width: number, height: number): void {
  element.style.setProperty("--w", `${width / 100}px`);
  element.style.setProperty("--h", `${height / 100}px`);
}

/** A `ref` that keeps `--w` and `--h` at 1% of its element's width and height. */
export function sizeVariables(element: HTMLElement | null) {
  if (!element) return;
  return watchSize(element, (width, height) => setSizeVariables(element, width, height));
}
