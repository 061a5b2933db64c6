import $ from 'jquery/slim';
import type { Call, Moment } from '../trace/Call';
import { className, prototypesOf } from '../trace/prototypes';

/** The classes that were looked in for a call's method. The last has it. */
export function searchOf(call: Call, isBySuper: boolean): object[] {
  const { receiver, holder, parent, name } = call;
  const chain = prototypesOf(receiver);
  // `super` goes by where its own method is written, and not by the object.
  const caller =
    parent?.receiver === receiver
      ? parent.holder
      : chain.find((prototype) => Object.hasOwn(prototype, name));
  const start = isBySuper && caller ? chain.indexOf(caller) + 1 : 0;
  return chain.slice(start, chain.indexOf(holder) + 1);
}

export function searchText(call: Call, isBySuper: boolean): string {
  const names = searchOf(call, isBySuper).map(className);
  const found = names.pop() ?? 'a field of the object';
  const path = [
    ...names.map((name) => `${name} (not here)`),
    `${found} (found)`,
  ];
  return `${isBySuper ? 'super.' : ''}${call.name}: ${path.join(' → ')}`;
}

/** The family trees of these objects, with the first one's classes lit. */
export function drawDiagram(objects: object[], search: object[]): void {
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
      .toggleClass('searched', search.slice(0, -1).includes(prototype))
      .toggleClass('found', prototype === search.at(-1));
  }

  // Classes with no subclass stand side by side, to save room.
  function branches(parent: object): JQuery[] {
    const children = childrenOf(parent).sort((a, b) =>
      className(a).localeCompare(className(b)),
    );
    const parents = children.filter((child) => childrenOf(child).length > 0);
    const leaves = children.filter((child) => !parents.includes(child));
    const items = parents.map((child) =>
      $('<li>').append(box(child), $('<ul>').append(branches(child))),
    );
    if (leaves.length === 0) return items;
    return [$('<li class="leaves">').append(leaves.map(box)), ...items];
  }

  $('#diagram').empty().append(branches(Object.prototype));
}

export function drawFields({ subjectClass, fields }: Moment): void {
  const rows = fields.map(([name, value]) =>
    $('<div>').append($('<dt>').text(name), $('<dd>').text(value)),
  );
  $('#fields-class').text(subjectClass);
  $('#fields').empty().append(rows);
}
