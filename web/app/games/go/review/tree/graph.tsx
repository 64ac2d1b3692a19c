import { useMemo } from "preact/hooks";
import type { TreeBrowser } from "./browser";
import { layOut } from "./graph-layout";
import type { TreeNode } from "./index";

const COLUMNS = 11;
const MAX_ROWS = 4;

/** The first of `count` places that show `at`, as near their middle as the ends allow. */
const windowStart = (at: number, count: number, total: number) =>
  Math.max(0, Math.min(total - count, at - Math.floor(count / 2)));

/**
 * The part of the tree around the current move. It is left out while the tree is one plain line.
 * The keys and the list of variations do all that it does, so screen readers pass over it.
 */
export function Graph({ browser }: { browser: TreeBrowser }) {
  const { tree, node: current } = browser;
  const { columns, rows } = useMemo(() => {
    const columns = layOut(tree.root);
    const lowest = (most: number, column: Map<TreeNode, number>) =>
      [...column.values()].reduce((most, row) => Math.max(most, row), most);
    return { columns, rows: columns.reduce(lowest, 0) + 1 };
  }, [tree, tree.version.value]);
  if (rows === 1) return null;

  const height = Math.min(rows, MAX_ROWS);
  const left = windowStart(current.depth, COLUMNS, columns.length);
  const top = windowStart(columns[current.depth]?.get(current) ?? 0, height, rows);
  const placed = columns.slice(left, left + COLUMNS + 1).flatMap((column) => [...column]);
  const links = placed.map(([{ parent, depth }, row]) => {
    const from = parent && columns[depth - 1]?.get(parent);
    if (from === null || from === undefined || row < top || from > top + height) return "";
    return `M${depth - 1} ${from}V${Math.max(from, row - 1)}L${depth} ${row}`;
  });
  const visible = placed.filter(([, row]) => row >= top && row < top + height);
  const choose = ({ target }: MouseEvent) => {
    const index = target instanceof SVGElement ? target.dataset.index : undefined;
    const node = visible[Number(index)]?.[0];
    if (node) browser.go(node);
  };
  return (
    <svg
      class="review-graph"
      viewBox={`${left - 0.5} ${top - 0.5} ${COLUMNS} ${height}`}
      aria-hidden="true"
      data-repeatable
      onClick={choose}
    >
      <path d={links.join("")} />
      {visible.map(([node, row], index) => (
        <g
          key={index}
          transform={`translate(${node.depth} ${row})`}
          data-current={node === current}
          data-unsaved={node.id === null}
        >
          <rect x="-.5" y="-.5" width="1" height="1" rx=".2" data-index={index} />
          <circle r={node.move ? 0.3 : 0.16} data-color={node.move?.color} />
          {(node.comment || node.marks?.length) && (
            <circle class="noted" cx=".28" cy="-.28" r=".13" />
          )}
        </g>
      ))}
    </svg>
  );
}
