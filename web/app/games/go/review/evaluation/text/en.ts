export default {
  title: "KataGo’s evaluation",
  graph: "Score through the game",
  move: (number: number) => `Move ${number}`,
  lead: (lead: number) =>
    lead === 0
      ? "The game is even."
      : `${lead > 0 ? "Black" : "White"} leads by ${Math.abs(lead).toFixed(1)}.`,
  progress: (done: number, total: number) => `KataGo has evaluated ${done} of ${total} positions.`,
  goOn: "Evaluate the rest",
  stopped: {
    failed: "KataGo stopped working. What it had found is kept.",
    busy: "KataGo is busy with other games. Try again in a few minutes.",
  },
  tooLarge: "KataGo evaluates boards of up to 19×19.",
  worst: "The moves that lost most points",
  noMistakes: "No move lost as much as two points.",
  mistake: (number: number, color: string, at: string, loss: string) =>
    `Move ${number}, ${color} ${at}, lost ${loss} points`,
  estimate: "Estimate this position",
  best: (at: string) => `KataGo’s move: ${at}.`,
  played: (at: string, loss: string) => `The game’s move, ${at}, lost ${loss}.`,
  moves: "Best moves",
  territory: "Territory",
  hints: {
    best: (_loss: string) => "KataGo’s move",
    good: (loss: string) => `loses ${loss} points`,
    played: (loss: string) => `played next, and lost ${loss} points`,
  },
  likely: (color: string) => `likely ${color}’s`,
  errors: { log_full: "This room cannot keep any more evaluations." },
  earlier: "One move back",
  later: "One move on",
  noEstimate: "This position has not been evaluated.",
};
