import href from "./style.css";

/** Settles once the parts' styles have loaded, or have failed to: they can be read without. */
export const styled = new Promise((settle) => {
  const link = document.createElement("link");
  document.head.append(
    Object.assign(link, { rel: "stylesheet", href, onload: settle, onerror: settle }),
  );
});
