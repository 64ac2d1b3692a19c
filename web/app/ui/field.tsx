import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

interface Labelled<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  hint?: ComponentChildren;
  disabled?: boolean;
}

interface Option<T> {
  value: T;
  label: string;
}

function Hint({ id, children }: { id: string; children: ComponentChildren }) {
  return children ? (
    <p id={id} class="hint">
      {children}
    </p>
  ) : null;
}

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "placeholder"
  | "maxLength"
  | "min"
  | "max"
  | "step"
  | "required"
  | "inputMode"
  | "autocomplete"
  | "autocapitalize"
  | "spellcheck"
>;

export function Field(
  props: Labelled<string> & InputProps & { type?: "number" | "date"; error?: string },
) {
  const { label, onChange, hint, error, type, ...input } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        {...(type ? { type } : { type: "text" })}
        id={id}
        class="input"
        aria-invalid={error ? true : undefined}
        aria-describedby={error || hint ? `${id}-hint` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {error ? (
        <p id={`${id}-hint`} class="error" role="alert">
          {error}
        </p>
      ) : (
        <Hint id={`${id}-hint`}>{hint}</Hint>
      )}
    </div>
  );
}

/** One of a few options, all in sight: radio buttons drawn as segments. */
export function Choice<T>(props: Labelled<T> & { options: readonly Option<T>[] }) {
  const id = useId();
  return (
    <fieldset
      class="field"
      disabled={props.disabled}
      aria-describedby={props.hint ? id : undefined}
    >
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label }) => (
          <label key={label}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <Hint id={id}>{props.hint}</Hint>
    </fieldset>
  );
}

/** One of many options. */
export function Select<T>(props: Labelled<T> & { options: readonly Option<T>[] }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        class="input"
        disabled={props.disabled}
        aria-describedby={props.hint ? `${id}-hint` : undefined}
        onChange={({ currentTarget }) => {
          const option = props.options[currentTarget.selectedIndex];
          if (option) props.onChange(option.value);
        }}
      >
        {props.options.map(({ value, label }) => (
          <option key={label} selected={value === props.value}>
            {label}
          </option>
        ))}
      </select>
      <Hint id={`${id}-hint`}>{props.hint}</Hint>
    </div>
  );
}

export function Switch({ label, value, onChange, hint, disabled }: Labelled<boolean>) {
  const id = useId();
  return (
    <div class="field">
      <label class="switch">
        {label}
        <input
          type="checkbox"
          role="switch"
          checked={value}
          aria-checked={value}
          aria-describedby={hint ? id : undefined}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
      <Hint id={id}>{hint}</Hint>
    </div>
  );
}

/** An error that is shown in place. A screen reader says it as it appears. */
export function ErrorMessage({ children }: { children: ComponentChildren }) {
  return (
    <p class="error" role="alert">
      {children}
    </p>
  );
}
