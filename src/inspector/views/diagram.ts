import $ from 'jquery/slim';
import type { ClassModel } from '../../diagram/ClassModel';
import { drawClasses } from '../../diagram/drawClasses';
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
  const chains = objects.map((object) => prototypesOf(object).reverse());
  const roots = new Set(chains.flatMap((chain) => chain.slice(0, 1)));

  // A picture for each tree, so that a narrow panel can stack them.
  const trees = [...roots].map((root) => {
    const family = chains.filter(([top]) => top === root).flat();
    const prototypes = oneOfEachName(family);
    const tree = $(pictureOf(modelOf(prototypes)));
    prototypes.forEach((prototype, index) => {
      tree
        .find(`[data-class=${index}]`)
        .toggleClass('lit', lit.includes(prototype))
        .toggleClass('searched', search.slice(0, -1).includes(prototype))
        .toggleClass('found', prototype === search.at(-1));
    });
    return tree;
  });
  $('#diagram').empty().append(trees);
}

const pictures = new Map<string, string>();

/** Every key redraws the panel, and few of them change the classes. */
function pictureOf(model: ClassModel): string {
  const key = JSON.stringify(model);
  const picture = pictures.get(key) ?? drawClasses(model);
  pictures.set(key, picture);
  return picture;
}

/** The seven matrix pictures share a name. The first stands for them all. */
function oneOfEachName(prototypes: object[]): object[] {
  const isAlike = (a: object, b: object): boolean =>
    className(a) === className(b) &&
    Object.getPrototypeOf(a) === Object.getPrototypeOf(b);
  return prototypes
    .filter(
      (it, index) => prototypes.findIndex((p) => isAlike(p, it)) === index,
    )
    .sort((a, b) => className(a).localeCompare(className(b)));
}

/** At run time there are only names, and who extends whom. */
function modelOf(prototypes: object[]): ClassModel {
  return {
    classes: prototypes.map((prototype) => ({
      name: className(prototype),
      kind: 'class',
      members: [],
    })),
    links: prototypes.flatMap((prototype, from) => {
      const to = prototypes.indexOf(Object.getPrototypeOf(prototype));
      return to < 0 ? [] : { from, kind: 'extends', to };
    }),
  };
}

export function drawFields({ subjectClass, fields }: Moment): void {
  const rows = fields.map(([name, value]) =>
    $('<div>').append($('<dt>').text(name), $('<dd>').text(value)),
  );
  $('#fields-class').text(subjectClass);
  $('#fields').empty().append(rows);
}
