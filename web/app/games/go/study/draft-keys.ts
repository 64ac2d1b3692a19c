/** The keys of the set-up page's drafts. They are all forgotten once the game is made. */
export const DRAFTS = {
  form: "go.form",
  dialog: "go.dialog",
  position: "go.position",
  text: "go.record-text",
  record: "go.record",
  whole: "go.record-whole",
  move: "go.record-move",
};
