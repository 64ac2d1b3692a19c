import { useId } from "preact/hooks";

interface Props<Name extends string> {
  label: string;
  /** The CSS colour of each option. */
  colours: Record<Name, string>;
  names: Record<Name, string>;
  value: Name | undefined;
  onChange(value: Name): void;
}

/** One of several colours: radio buttons drawn as dots. */
export function Swatches<Name extends string>({
  label,
  colours,
  names,
  value,
  onChange,
}: Props<Name>) {
  const id = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="bingo-swatches">
        {(Object.keys(colours) as Name[]).map((name) => (
          <input
            key={name}
            type="radio"
            name={id}
            aria-label={names[name]}
            title={names[name]}
            style={{ background: colours[name] }}
            checked={name === value}
            onChange={() => onChange(name)}
          />
        ))}
      </div>
    </fieldset>
  );
}
