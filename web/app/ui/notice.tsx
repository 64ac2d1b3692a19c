import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Icon, type IconName } from "./icon";
import { useTitle } from "./title";

export function Spinner() {
  return <span class="spinner" aria-hidden="true" />;
}

export function Loading() {
  return (
    <div class="notice loading" role="status">
      <Spinner />
      <p>{t.loading}</p>
    </div>
  );
}

/** A whole page that says why there is no game to show, and what to do. */
export function Notice(props: {
  icon: IconName;
  title: string;
  why: string;
  children?: ComponentChildren;
}) {
  useTitle(props.title);
  return (
    <div class="notice">
      <span class="medallion">
        <Icon name={props.icon} />
      </span>
      <h1>{props.title}</h1>
      <p class="muted">{props.why}</p>
      {props.children}
    </div>
  );
}
