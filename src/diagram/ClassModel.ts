/** Some classes and how they are related, as plain data. */
export interface ClassModel {
  classes: ClassInfo[];
  links: ClassLink[];
}

export interface ClassInfo {
  name: string;
  kind: 'class' | 'abstract class' | 'interface';
  members: ClassMember[];
  /** Where it is written. A class of the library has no place or members. */
  place?: { file: string; line: number };
}

export interface ClassMember {
  name: string;
  visibility: 'public' | 'protected' | 'private';
  isStatic: boolean;
  isAbstract: boolean;
  /** The names of a method's parameters. A field has no such list. */
  parameters?: string[];
  /** A field's type, or what a method returns. A constructor has ''. */
  type: string;
}

/** It reads as a sentence: `from` extends `to`. Both index `classes`. */
export interface ClassLink {
  from: number;
  kind: 'extends' | 'implements' | 'holds' | 'holds many';
  to: number;
}

export function isInheritance({ kind }: ClassLink): boolean {
  return kind === 'extends' || kind === 'implements';
}

/** `name(parameters): type` */
export function signatureOf({ name, parameters, type }: ClassMember): string {
  const list = parameters ? `(${parameters.join(', ')})` : '';
  return `${name}${list}${type && `: ${type}`}`;
}
