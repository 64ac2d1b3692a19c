const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;

export default {
  title: (round: number) => `The draw of round ${round}`,
  holds: "The draw checks out",
  fails: "The draw does not check out",
  failsWhat: "Save the proof, and show it to the host.",
  faults: {
    format: "This page cannot read the proof.",
    commitment: "The secret is not the one that the server committed to.",
    seal: "The rules or the cards are not the ones that were sealed.",
    balls: "The draw holds a ball twice, or its balls are out of order.",
    receipt: "Something in the proof was changed after the round.",
    otherRound: "The proof is of another round.",
    otherCommitment: "The commitment is not the one that this page was shown.",
    otherPhrase: "The phrase is not the one that this page was shown.",
    otherSeal: "The rules or the cards are not the ones that this page was shown.",
    otherReceipt: "The proof is not the one that was announced when the round ended.",
  },
  faultsAt: {
    call: (call: number) => `Call ${call} does not follow from the secret and the phrase.`,
    winner: (card: number) => `Card ${card} had not won the prize that it was given.`,
    otherCall: (call: number) => `Call ${call} is not the ball that this page was shown.`,
    otherCard: (card: number) => `Your card ${card} is missing from the proof, or differs there.`,
  },

  shows: "What this shows",
  order: (calls: number) =>
    `The order of the balls (${count(calls, "call")}) follows from the server’s secret and the phrase.`,
  sealed: (cards: number) =>
    `The rules and ${count(cards, "card")} were sealed before the first ball.`,
  winners: "Every winning card had really won.",
  observed: "It matches the commitment and the calls that this page saw during the round.",
  own: (cards: number): string =>
    cards === 1 ? "Your card is in it, unchanged." : "Your cards are in it, unchanged.",
  noneLate: "No card was dealt late.",

  late: "Cards that came late",
  lateCard: (card: number, paper: boolean, calls: number) =>
    `${paper ? "Paper card" : "Card"} ${card}, ${calls === 0 ? "before the first ball" : `after call ${calls}`}`,
  lateWon: "won a prize",
  lateWhy: "These came after the seal, when the server could already know the order.",

  showsNot: "What it does not show",
  alone:
    "A host who runs the server and also chooses the phrase alone could try phrases until one suits. A phrase that the room gives at the last moment guards against that.",
  noPhrase: "This round had no phrase, so the server alone settled the order.",
  people: "It says nothing of who held which card, or whose claim came first.",
  unobserved:
    "This page was opened after the round. Compare the commitment with one that was noted before it.",

  hashes: "The hashes",
  commitment: "Commitment",
  secret: "Secret",
  seal: "Seal",
  receipt: "Receipt",
  save: "Save the proof",
  offline: "Anyone can check the file, with no network:",
};
