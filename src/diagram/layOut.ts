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

export interface DiagramLayout {
  /** Around all the boxes and lines. */
  bounds: PlacedBox;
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
  graph.setGraph({
    rankdir: 'BT',
    nodesep: gap,
    edgesep: gap / 2,
    ranksep: 2 * (headLength + gap),
  });
  sizes.forEach((size, index) => graph.setNode(String(index), { ...size }));

  const isBelow = (lower: string, upper: string): boolean =>
    graphlib.alg.preorder(graph, [lower]).includes(upper);
  const edges = new Map<ClassLink, graphlib.Edge>();
  // Inheritance comes first, so that nothing else turns it upside down.
  // Of a parent's subclasses, dagre puts the last on the left.
  const others = links.filter((link) => !isInheritance(link));
  for (const link of [...links.filter(isInheritance).reverse(), ...others]) {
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
    if (!edge) return loopBeside(boxes[link.from], gap / 2);
    const between: DiagramPoint[] = graph.edge(edge).points.slice(1, -1);
    if (edge.v !== String(link.from)) between.reverse();
    return route(link, between, boxes);
  });
  return { bounds: boundsOf(boxes, lines.flat(), 2 + gap / 4), boxes, lines };
}

/** A line may swing out beyond the boxes. */
function boundsOf(
  boxes: PlacedBox[],
  points: DiagramPoint[],
  margin: number,
): PlacedBox {
  const corners = boxes.flatMap(({ x, y, width, height }) => [
    { x: x - width / 2, y: y - height / 2 },
    { x: x + width / 2, y: y + height / 2 },
  ]);
  const span = (axis: 'x' | 'y'): [middle: number, length: number] => {
    const all = [...corners, ...points].map((point) => point[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return [(least + most) / 2, most - least + 2 * margin];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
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
  // Between neighbouring rows there is one point, and no box to go round.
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
