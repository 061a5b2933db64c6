import { graphlib, layout } from '@dagrejs/dagre';
import { isInheritance } from './ClassModel';
import type { ClassLink } from './ClassModel';

export interface DiagramPoint {
  x: number;
  y: number;
}

export interface BoxSize {
  width: number;
  height: number;
}

/** Its x and y are those of its centre. */
export type PlacedBox = DiagramPoint & BoxSize;

export interface DiagramLayout extends BoxSize {
  boxes: PlacedBox[];
  /** For each link, a line that begins at `from` and ends at `to`. */
  lines: DiagramPoint[][];
}

/** The straight end of a line, which has room for an arrowhead. */
export const headLength = 14;

/** Parents go above their subclasses, and holders above what they hold. */
export function layOut(
  sizes: BoxSize[],
  links: ClassLink[],
  gap: number,
): DiagramLayout {
  const graph = new graphlib.Graph({ multigraph: true });
  const margin = Math.max(2, gap / 2);
  graph.setGraph({
    rankdir: 'BT',
    nodesep: gap,
    edgesep: gap / 2,
    ranksep: 2 * (headLength + gap),
    marginx: margin,
    marginy: 2,
  });
  sizes.forEach((size, index) => graph.setNode(String(index), { ...size }));

  const isBelow = (lower: string, upper: string): boolean =>
    graphlib.alg.preorder(graph, [lower]).includes(upper);
  const edges = new Map<ClassLink, graphlib.Edge>();
  // Inheritance comes first, so that nothing else turns it upside down.
  const others = links.filter((link) => !isInheritance(link));
  for (const link of [...links.filter(isInheritance), ...others]) {
    const [from, to] = [String(link.from), String(link.to)];
    if (from === to) continue;
    const goesUp = isInheritance(link) || isBelow(from, to);
    const [v, w] = goesUp ? [from, to] : [to, from];
    const edge = { v, w, name: String(edges.size) };
    graph.setEdge(edge, { weight: isInheritance(link) ? 2 : 1 });
    edges.set(link, edge);
  }
  layout(graph);

  const boxes = sizes.map((_, index): PlacedBox => graph.node(String(index)));
  const lines = links.map((link) => {
    const edge = edges.get(link);
    if (!edge) return loopBeside(boxes[link.from], margin);
    const between: DiagramPoint[] = graph.edge(edge).points.slice(1, -1);
    if (edge.v !== String(link.from)) between.reverse();
    return route(link, between, boxes);
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, boxes, lines };
}

/** A line is upright beside a row of boxes, so that it crosses none of them. */
function route(
  link: ClassLink,
  between: DiagramPoint[],
  boxes: PlacedBox[],
): DiagramPoint[] {
  const [from, to] = [boxes[link.from], boxes[link.to]];
  const down = Math.sign(to.y - from.y);
  // Subclasses share one arrowhead in the middle. What is held keeps aside.
  const aside = isInheritance(link) ? 0 : down / 3;
  const end = (box: PlacedBox, side: number): DiagramPoint[] => {
    const row = boxes.filter(({ y }) => y === box.y);
    const tallest = Math.max(...row.map(({ height }) => height));
    const x = box.x + aside * box.width;
    return [
      { x, y: box.y + (side * box.height) / 2 },
      { x, y: box.y + side * (tallest / 2 + headLength) },
    ];
  };
  // The first and the last are in the open space next to the two rows.
  const bends = between.length > 1 ? between : [];
  return [...end(from, down), ...bends, ...end(to, -down).reverse()];
}

function loopBeside(box: PlacedBox, reach: number): DiagramPoint[] {
  const x = box.x + box.width / 2;
  const [top, bottom] = [box.y - 10, box.y + 10];
  return [
    { x, y: top },
    { x: x + reach - 1, y: top },
    { x: x + reach - 1, y: bottom },
    { x, y: bottom },
  ];
}
