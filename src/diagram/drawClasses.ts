import { isInheritance, signatureOf } from './ClassModel';
import type { ClassInfo, ClassLink, ClassModel } from './ClassModel';
import { describeClass } from './describeClass';
import { escapeHtml } from './escapeHtml';
import { headLength, layOut } from './layOut';
import type { BoxSize, DiagramPoint, PlacedBox } from './layOut';

export interface DiagramOptions {
  /** Makes a button of each class that has a place. */
  isPressable?: boolean;
  /** For a file of its own, which has no page to take its colours from. */
  css?: string;
}

const fontSize = 18;
const letterWidth = 0.61 * fontSize;
const rowHeight = 23;
const padding = 7;
const mostLetters = 56;

const signs = { public: '+', protected: '#', private: '-' };

const style = `
.class-diagram { max-width: 100%; height: auto }
.class-diagram > g { font: ${fontSize}px var(--mono) }
.class-diagram text { fill: var(--ink) }
.class-diagram :is(rect, path) { fill: var(--card); stroke: var(--ink); stroke-width: 1.5 }
.class-diagram .open { fill: none }
.class-diagram .implements { stroke-dasharray: 7 5 }
.class-diagram .centred { text-anchor: middle }
.class-diagram .name { font-weight: bold }
.class-diagram .abstract { font-style: italic }
.class-diagram .static { text-decoration: underline }
.class-diagram [role=button] { cursor: pointer }
.class-diagram [role=button]:is(:hover, :focus) rect { fill: var(--lit) }`;

/**
 * A UML class diagram, as SVG. Its text is as large as the text around it, if
 * there is room. Each box has its index in the model as `data-class`.
 */
export function drawClasses(
  model: ClassModel,
  { isPressable = false, css = '' }: DiagramOptions = {},
): string {
  const { classes, links } = model;
  if (classes.length === 0) return '';
  const isDetailed = classes.some(({ members }) => members.length > 0);
  const contents = classes.map(compartmentsOf);
  const { bounds, boxes, lines } = layOut(
    contents.map(sizeOf),
    links,
    isDetailed ? 36 : 5,
  );

  const { x, y, width, height } = bounds;
  const viewBox = [x - width / 2, y - height / 2, width, height];

  const drawnBoxes = classes.map(({ place }, index) => {
    const description = describeClass(model, index);
    // A button is named by the words on it, so that a voice can press it.
    const role: Attributes =
      isPressable && place
        ? { role: 'button', 'aria-description': description, tabindex: 0 }
        : { role: 'img', 'aria-label': description };
    const attributes = { 'data-class': index, ...role };
    return tag('g', attributes, drawBox(contents[index], boxes[index]));
  });
  const drawnLinks = links.map((link, index) => drawLink(link, lines[index]));
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      class: 'class-diagram',
      viewBox: viewBox.map(round).join(' '),
      width: `${round(width / fontSize)}em`,
      height: `${round(height / fontSize)}em`,
      style: `--width: ${round(width / fontSize)}em`,
      role: 'group',
      'aria-label': 'Class diagram',
    },
    [
      tag('style', {}, [css, style]),
      tag('g', { 'aria-hidden': 'true' }, drawnLinks.flat()),
      tag('g', {}, drawnBoxes),
    ],
  );
}

type Attributes = Record<string, string | number>;

interface TextRow {
  text: string;
  look: string;
}

/** The name, the fields and the methods. An empty one is left out. */
function compartmentsOf({ name, kind, members }: ClassInfo): TextRow[][] {
  const italic = kind === 'class' ? '' : ' abstract';
  const heading = [{ text: shortened(name), look: `centred name${italic}` }];
  if (kind !== 'class') {
    const word = kind === 'interface' ? 'interface' : 'abstract';
    heading.unshift({ text: `«${word}»`, look: 'centred' });
  }
  const rows = (isMethod: boolean): TextRow[] =>
    members
      .filter(({ parameters }) => (parameters !== undefined) === isMethod)
      .map((member) => ({
        text: shortened(`${signs[member.visibility]} ${signatureOf(member)}`),
        look: member.isStatic ? 'static' : member.isAbstract ? 'abstract' : '',
      }));
  return [heading, rows(false), rows(true)].filter(({ length }) => length > 0);
}

function shortened(text: string): string {
  const letters = [...text];
  if (letters.length <= mostLetters) return text;
  return `${letters.slice(0, mostLetters - 1).join('')}…`;
}

function sizeOf(compartments: TextRow[][]): BoxSize {
  const rows = compartments.flat();
  // The letters of East Asian scripts take two columns.
  const columns = rows.map(({ text }) =>
    text.replace(/[\u2e80-\uffff]/g, '..'),
  );
  const longest = Math.max(...columns.map(({ length }) => length));
  return {
    width: Math.ceil(longest * letterWidth) + 2 * padding,
    height: rows.length * rowHeight + compartments.length * padding,
  };
}

function drawBox(compartments: TextRow[][], box: PlacedBox): string[] {
  const { width, height } = box;
  const left = box.x - width / 2;
  let top = box.y - height / 2;
  const parts = [tag('rect', { x: left, y: top, width, height })];
  for (const rows of compartments) {
    if (rows !== compartments[0]) {
      const ends = [left, left + width].map((x) => ({ x, y: top }));
      parts.push(path('open', ends));
    }
    rows.forEach(({ text, look }, index) => {
      const x = look.startsWith('centred') ? box.x : left + padding;
      const y = top + (index + 1) * rowHeight - 2;
      parts.push(tag('text', { class: look, x, y }, [escapeHtml(text)]));
    });
    top += rows.length * rowHeight + padding;
  }
  return parts;
}

/** A hollow triangle points to a parent. A diamond is on what holds. */
function drawLink(link: ClassLink, line: DiagramPoint[]): string[] {
  const atStart = pointsFrom(line[0], line[1]);
  const atEnd = pointsFrom(line[line.length - 1], line[line.length - 2]);
  const tip = atEnd(0, 0);
  const [wing, otherWing] = [atEnd(headLength, 8), atEnd(headLength, -8)];
  if (isInheritance(link)) {
    return [
      path(`open ${link.kind}`, line),
      path('', [tip, wing, otherWing, tip]),
    ];
  }
  const diamond = [
    atStart(0, 0),
    atStart(7, 5),
    atStart(14, 0),
    atStart(7, -5),
  ];
  const parts = [
    path('open', line),
    path('', [...diamond, diamond[0]]),
    path('open', [atEnd(10, 6), tip, atEnd(10, -6)]),
  ];
  if (link.kind === 'holds many') {
    const { x, y } = atEnd(10, 14);
    parts.push(tag('text', { class: 'centred', x, y: y + 8 }, ['*']));
  }
  return parts;
}

/** Measures from one point: along the way to another, and across it. */
function pointsFrom(
  start: DiagramPoint,
  towards: DiagramPoint,
): (along: number, across: number) => DiagramPoint {
  const angle = Math.atan2(towards.y - start.y, towards.x - start.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (along, across) => ({
    x: start.x + along * cos - across * sin,
    y: start.y + along * sin + across * cos,
  });
}

function path(look: string, points: DiagramPoint[]): string {
  const steps = points.map(({ x, y }) => `${round(x)} ${round(y)}`);
  return tag('path', { class: look, d: `M${steps.join('L')}` });
}

function tag(
  name: string,
  attributes: Attributes,
  children: string[] = [],
): string {
  const list = Object.entries(attributes).map(([key, value]) => {
    const text = typeof value === 'number' ? round(value) : escapeHtml(value);
    return ` ${key}="${text}"`;
  });
  return `<${name}${list.join('')}>${children.join('')}</${name}>`;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
