export default {
  mine: "Your bingo room",
  of: (host: string) => `Bingo with ${host}`,
  variant: (variant: string): string => (variant === "words" ? "Words" : `${variant} balls`),
  round: (round: number) => `Round ${round}`,
  prizes: (count: number) => `${count} ${count === 1 ? "prize" : "prizes"}`,
  phases: { waiting: "Not started", calling: "Calling", finished: "Round over" },
};
