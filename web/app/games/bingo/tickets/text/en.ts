const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;

export default {
  title: "Entry tickets",
  makeTitle: "1. Make tickets",
  count: "How many tickets",
  why: "Each can be used once, so nobody gets more cards by joining again.",
  cards: "Cards for each ticket",
  make: "Make tickets",
  bad: (most: number) => `Make from 1 to ${most} tickets at a time.`,
  full: "This room holds all the tickets that it can. Delete a set first.",
  sets: "Tickets made so far",
  set: (numbers: string, cards: number) => `Tickets ${numbers}, ${count(cards, "card")} each`,
  used: (tickets: number) => `${tickets} used`,
  delete: (numbers: string) => `Delete tickets ${numbers}`,
  deleteBody: "Those that are unused stop working. Guests keep the cards that they have.",
  deleteYes: "Delete",
  required: "Guests need a ticket",
  requiredHint: "Those who already hold cards keep them until the next new night.",
  which: "Tickets to print",
  address: (root: string) =>
    `The QR codes lead to ${root}. If the address is another on the night, guests scan the big screen’s code and type the one on their ticket.`,
  print: (tickets: number, sheets: number) =>
    `Print ${count(tickets, "unused ticket")} on ${count(sheets, "sheet")}`,
  empty: "Your unused tickets will be shown here.",
  worth: (ticket: number, cards: number) => `Ticket ${ticket}: ${count(cards, "card")}`,
  how: "Scan it to get your cards, or join and type this code:",
};
