import type { TreeNode } from "./index";

/** For each depth, its nodes and their rows. A line keeps to one row, as high as there is space. */
export function layOut(root: TreeNode): Map<TreeNode, number>[] {
  const columns: Map<TreeNode, number>[] = [];
  const firstFree: number[] = [];
  const starts = [root];
  for (let start = starts.pop(); start; start = starts.pop()) {
    const line = [];
    for (let node: TreeNode | undefined = start; node; node = node.children[0]) line.push(node);
    // The link from its parent comes down the column before it.
    const above = Math.max(0, (firstFree[start.depth - 1] ?? 0) - 1);
    const row = line.reduce((row, { depth }) => Math.max(row, firstFree[depth] ?? 0), above);
    if (start.parent) firstFree[start.depth - 1] = Math.max(above + 1, row);
    for (const node of line) {
      firstFree[node.depth] = row + 1;
      columns[node.depth] = (columns[node.depth] ?? new Map()).set(node, row);
      // Later branches are laid out first, so that no links cross.
      for (const child of node.children.slice(1).reverse()) starts.push(child);
    }
  }
  return columns;
}
