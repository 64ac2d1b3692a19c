export default {
  board: (size: number) => `${size}×${size}`,
  open: "Waiting for a friend",
  shared: "Two at one screen",
  colors: { black: "Black", white: "White" },
  phases: { waiting: "Invited", playing: "In play", scoring: "Counting", finished: "Finished" },
  resignation: "by resignation",
  time: "on time",
  points: (points: number) => `by ${points} ${points === 1 ? "point" : "points"}`,
  against: (name: string) => `Against ${name}`,
  draw: "Draw",
  noResult: "No result",
  draws: "Draws",
};
