import { useId } from "preact/hooks";
import type { GoSymbol, Point } from "../../../protocol";
import { SHAPES } from "./marks";
import { t } from "./text";
import type { TreeNode } from "./tree";

const TOOLS = ["move", "triangle", "square", "circle", "cross", "letter", "number"] as const;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

export type Tool = (typeof TOOLS)[number];

/** What a tool puts on a point. On a mark of its own kind, it takes that off. */
export function symbolFor(tool: Exclude<Tool, "move">, node: TreeNode, at: Point): GoSymbol | null {
  const marks = node.marks ?? [];
  const here = marks.filter((mark) => mark.at === at).map(({ symbol }) => symbol);
  if (tool !== "letter" && tool !== "number") return here.includes(tool) ? null : tool;
  if (here.some((symbol) => typeof symbol === "object")) return null;
  const used = new Set(marks.map(({ symbol }) => typeof symbol === "object" && symbol.label));
  const letter = tool === "letter" && LETTERS.find((letter) => !used.has(letter));
  let number = 1;
  while (used.has(`${number}`)) number++;
  return { label: letter || `${number}` };
}

function Picture({ tool }: { tool: Tool }) {
  if (tool === "letter" || tool === "number") return <b>{tool === "letter" ? "A" : "1"}</b>;
  return (
    <svg viewBox="-15 -16 30 30" aria-hidden="true">
      {tool === "move" ? <circle r="12" fill="currentColor" /> : <path d={SHAPES[tool]} />}
    </svg>
  );
}

export function Tools({ tool, onChange }: { tool: Tool; onChange(tool: Tool): void }) {
  const name = useId();
  return (
    <fieldset class="segments review-tools" aria-label={t.tools.label}>
      {TOOLS.map((value) => (
        <label key={value} title={t.tools[value]}>
          <input
            type="radio"
            name={name}
            aria-label={t.tools[value]}
            checked={value === tool}
            onChange={() => onChange(value)}
          />
          <span aria-hidden="true">
            <Picture tool={value} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}
