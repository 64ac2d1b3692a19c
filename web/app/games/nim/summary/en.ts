export default {
  computer: "Against the computer",
  presets: { three_heaps: "Three heaps", one_heap: "One heap" },
  levels: { easy: "Easy", classic: "Classic", perfect: "Perfect" },
  stones: (count: number) => `A heap of ${count}`,
  limit: (count: number) => `Up to ${count} a turn`,
  last: { loses: "Last stone loses", wins: "Last stone wins" },
  phases: { playing: "In play", finished: "Finished" },
  unfinished: "Unfinished",
  hinted: "with hints",
  streak: "Streak",
  bestStreak: "Best streak",
  hintedWins: (count: number) => `${count} won with hints`,
  unfinishedGames: (count: number) => `${count} unfinished`,
  streakRule:
    "A win with hints does not add to a streak. An unfinished game breaks it, until you go back and win.",
};
