import $ from 'jquery/slim';
import { Square } from '../board/Square';
import type { Tetrimino } from '../pieces/Tetrimino';
import { describe } from './describe';
import { className, prototypesOf } from './prototypes';
import type { Call } from './Tracer';

/** The family trees of these objects, with the first one's path lit. */
export function drawDiagram(objects: object[], call: Call | null): void {
  const lit = prototypesOf(objects[0]);
  const all = [...new Set(objects.flatMap(prototypesOf))];

  function childrenOf(parent: object): object[] {
    const children = all.filter((p) => Object.getPrototypeOf(p) === parent);
    // The seven matrix pictures share a name. One box stands for them all.
    const names = children.map(className);
    return children.filter((_, index) => names.indexOf(names[index]) === index);
  }

  function box(prototype: object): JQuery {
    return $('<span>')
      .text(className(prototype))
      .toggleClass('lit', lit.includes(prototype))
      .toggleClass('found', prototype === call?.holder);
  }

  // Subclasses with none of their own stand side by side, to save room.
  function tree(prototype: object): JQuery {
    const children = childrenOf(prototype).sort((a, b) =>
      className(a).localeCompare(className(b)),
    );
    const parents = children.filter((child) => childrenOf(child).length > 0);
    const leaves = children.filter((child) => !parents.includes(child));
    const items = parents.map(tree);
    if (leaves.length > 0)
      items.unshift($('<li class="leaves">').append(leaves.map(box)));
    return $('<li>').append(
      box(prototype),
      items.length > 0 ? $('<ul>').append(items) : [],
    );
  }

  $('#diagram').empty().append(childrenOf(Object.prototype).map(tree));
  $('#lookup').text(lookup(objects[0], call));
}

/** How the method of a call was found, in words. */
function lookup(piece: object, call: Call | null): string {
  if (!call) {
    const path = prototypesOf(piece).map(className).join(' → ');
    return `A method of this piece is looked for in ${path}.`;
  }
  const { receiver, holder, name, relations } = call;
  const chain = prototypesOf(receiver);
  const passed = chain.slice(0, Math.max(chain.indexOf(holder), 0)).map((p) => {
    const skipped = relations.includes('super') && Object.hasOwn(p, name);
    return `${className(p)} (${skipped ? 'passed by super' : 'not here'})`;
  });
  return `${name}: ${[...passed, `${className(holder)} (found)`].join(' → ')}`;
}

export function drawFields(piece: Tetrimino): void {
  const rows = Object.entries(piece).map(([name, value]) =>
    $('<div>').append(
      $('<dt>').text(name),
      $('<dd>').text(
        describe(value, value instanceof Square ? undefined : piece),
      ),
    ),
  );
  $('#fields-class').text(className(piece));
  $('#fields').empty().append(rows);
}
