const FIBRES = 170;

/**
 * A deterministic pseudo-random number in [0, 1), so that the grain is the same on every screen.
 */
function pseudoRandom(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

// Straight-grained kaya. Plain strokes, since a noise filter is slow to repaint on a phone.
const grain = Array.from({ length: FIBRES }, (_, index) => {
  const x = ((index + pseudoRandom(index, 1) * 1.6) / FIBRES) * 104 - 2;
  const bow = Math.sin(x / 17) * 1.3 + pseudoRandom(index, 2) * 0.5;
  const broad = index % 9 === 0;
  return (
    <path
      key={index}
      d={`M${x} 0C${x + bow} 30 ${x - bow * 0.7} 65 ${x + bow * 0.4} 100`}
      stroke={pseudoRandom(index, 3) < 0.72 ? "#8a5317" : "#fff3cf"}
      stroke-width={broad ? 1.5 + pseudoRandom(index, 4) * 3 : 0.07 + pseudoRandom(index, 4) * 0.24}
      stroke-opacity={broad ? 0.03 : 0.04 + pseudoRandom(index, 5) * 0.1}
    />
  );
});

const wood = (
  <svg
    class="go-wood"
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    fill="none"
    aria-hidden="true"
  >
    {grain}
  </svg>
);

export const Wood = () => wood;
