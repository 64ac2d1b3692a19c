import { useEffect, useState } from "preact/hooks";

/** The blank margin that scanners need, in modules. */
export const QUIET_ZONE = 3;

/** The dark modules as an SVG path, one unit each. */
export const qrPath = (rows: boolean[][]) =>
  rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");

/** Always dark on white, whatever the theme. The encoder is fetched on first use. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(text, { ecc: "M", border: QUIET_ZONE }).data),
      () => setRows([]),
    );
  }, [text]);
  const size = rows.length || 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={qrPath(rows)} />
    </svg>
  );
}
