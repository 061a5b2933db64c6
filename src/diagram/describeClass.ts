import { signatureOf } from './ClassModel';
import type { ClassMember, ClassModel } from './ClassModel';

const articles = { class: 'a', 'abstract class': 'an', interface: 'an' };

/** All that the diagram shows of one class, in sentences. */
export function describeClass(model: ClassModel, index: number): string {
  const { name, kind, members } = model.classes[index];
  const links = model.links
    .filter(({ from }) => from === index)
    .map((link) => `It ${link.kind} ${model.classes[link.to].name}.`);
  const list =
    members.length > 0 ? [`It has ${members.map(memberText).join('; ')}.`] : [];
  return [`${name} is ${articles[kind]} ${kind}.`, ...links, ...list].join(' ');
}

function memberText(member: ClassMember): string {
  const { visibility, isStatic, isAbstract } = member;
  const words = [visibility, isStatic && 'static', isAbstract && 'abstract'];
  return [...words.filter(Boolean), signatureOf(member)].join(' ');
}
