// The form controls that the pages for cards, books and tickets share.
import { Button } from "../../../ui/button";
import { Field } from "../../../ui/field";
import { t } from "./text";

interface FieldProps {
  label: string;
  hint: string;
  error: string | undefined;
  value: string;
  onChange(typed: string): void;
}

/** How many to make. */
export function CountField(props: FieldProps) {
  return <Field {...props} inputMode="numeric" autocomplete="off" />;
}

/** Which numbers to print, in the form that `readRuns` takes. */
export function RunsField(props: FieldProps) {
  return <Field {...props} placeholder={t.handedOut.example} autocomplete="off" />;
}

/** It is the page's main button only until a set has been made. */
export function MakeButton(props: { label: string; hasSets: boolean; busy: boolean }) {
  return (
    <Button
      type="submit"
      variant={props.hasSets ? "plain" : "primary"}
      icon="plus"
      busy={props.busy}
    >
      {props.label}
    </Button>
  );
}
