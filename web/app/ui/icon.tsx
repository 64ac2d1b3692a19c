const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

/** Strokes on a 24-unit square. */
const paths = {
  back: "M19 12H5m6-6-6 6 6 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5.5v13L18.5 12z",
  pause: "M8.5 5.5v13m7-13v13",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  again: "M19.5 13a7.5 7.5 0 1 1-2-6.1L20 9.5m0-5v5h-5",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v9h14v-9h-3",
  send: "m4 4 17 8-17 8 3-8zm3 8h7",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zm7 0a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M2.5 20a6.5 5.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6m2.5 3.9q3 1.6 3 4.8",
  screen: "M3 4h18v12H3zm5 16h8m-4-4v4",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zm0 2H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6m-4 0h8",
  info: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m9-1v5.5m0-9v.1",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0m11.2 4.7L20 20",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3m-4 3.5v2",
  leave: "M10 4H5v16h5m0-8h10m-4-4 4 4-4 4",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0m4-9v1.5m0 15V21m-9-9h1.5m15 0H21M5.6 5.6l1 1m10.8 10.8 1 1m0-12.8-1 1M6.6 17.4l-1 1",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4.5 20.5a7.5 5.5 0 0 1 15 0",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6m3-8.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}m12 0 5 5m0-5-5 5`,
};

export type IconName = keyof typeof paths;

/** Decoration only. `path` draws a game's own icon in the same style. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? paths[props.name] : props.path} />
    </svg>
  );
}
