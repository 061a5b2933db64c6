import { camelCase } from './spelling';

/** A way of writing that is not TypeScript's, and what to write instead. */
export type Habit = [
  words: string,
  pattern: RegExp,
  by: string | ((...groups: string[]) => string),
];

const keys: Record<string, string> = {
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!==',
};

/** These see the whole line, as a wrong quote would hide the strings. */
// prettier-ignore
export const pasted: Habit[] = [
  ['curly quotes must be straight ones', /[‘’‚´′]/g, "'"],
  ['curly quotes must be straight ones', /[“”„″]/g, '"'],
  ['a long dash must be a plain minus', /[\u2010-\u2015\u2212]/g, '-'],
  ['a long dash must be two minus signs', /(?<=\w)[–—](?=\s*[;)])/g, '--'],
  ['an invisible character is in the way', /\p{Cf}/gu, ''],
  ['a pasted sign must be typed again', /[…×÷≤≥≠\uff01-\uff5e]/g, (sign) => keys[sign] ?? sign.normalize('NFKC')],
  ['a comment begins with //', /(?<=^\s*)("""|''') *(.*)\1$/g, '// $2'],
  ['text with a value in it is written `… ${value}`', /\bf(['"])(.*?)\1/g, (_, __, text) => `\`${text.replaceAll('{', '${')}\``],
  ['the marks around a block of code are not code', /^\s*```\w*$/g, ''],
];

/** Builds a pattern from text, in which TYPE stands for a type of Java's. */
function java(source: TemplateStringsArray): RegExp {
  const type = String.raw`(?:boolean|bool|void|int|long|double|float|char|number|string|[A-Z]\w*)(?:\[\])*`;
  return new RegExp(source.raw[0].replaceAll('TYPE', type), 'g');
}

const method = 'a method is written here as name(): type { … }';
const typeLast = 'a type comes after its name, with a colon';
const loop = 'a loop over values is written for (const value of values)';
const counting = 'a counting loop is written for (let n = 0; n < end; n++)';
const brackets = 'a list is written in square brackets';

// Each sees one line, with no comment and with its strings hidden. Where two
// fit the same line, the first is tried first.
// prettier-ignore
export const habits: Habit[] = [
  // Java
  ['override is a plain word, in front of the name', /@[Oo]verride +((?:public|protected|private) )?(?=\w)/g, '$1override '],
  ['other files see a class that has export', /^(export )?public (?=(abstract )?class )/g, 'export '],
  ['a constructor is named constructor', /^(\s*(?:public )?)[A-Z]\w*(?=\(.*\)\s*\{$)/g, '$1constructor'],
  [brackets, /\bnew (?:Array|Linked)List(?:<\w*>)?\(\)/g, '[]'],
  ['the type of a list is written Item[]', /\b(?:Array|Linked)?List<(\w+)>/g, '$1[]'],
  [method, java`^(\s*(?:[a-z]+ )*?)(TYPE) +(\w+) *(\(.*?\))(?=\s*([{;]|$))`, '$1$3$4: $2'],
  [loop, /\bfor *\((?:\w+(?:\[\])? )+(\w+) *: *(?=[^=;]+\))/g, 'for (const $1 of '],
  [typeLast, java`(?<=[(,] *)(TYPE) +(\w+)(?= *[,)])`, '$2: $1'],
  [typeLast, java`\b((?:private|protected|public|static|readonly) )(TYPE) +(\w+)(?= *[=;])`, '$1$3: $2'],
  ['a variable is declared with let or const', java`(?<=^\s*|[;{] *|for *\()(?:final )?(TYPE) +(\w+)(?= *[=;])`, (_, type, name) => `let ${name}${/]$|^(?!String$)[A-Z]/.test(type) ? `: ${type}` : ''}`],
  [typeLast, java`^(\s*)(TYPE) +(\w+)(?= *[=;])`, '$1$3: $2'],
  ['a direction or a turn is written as text', /\b(?:Direction|Turn)\.(\w+)/g, (_, name) => `'${name.toLowerCase()}'`],
  ['final is written readonly', /\bfinal (?=\w)/g, 'readonly '],
  [brackets, /(?:new \w+(?:\[\])+ *)?\{( *-?\d[-\d, ]*)\}/g, '[$1]'],
  ['values are compared with ===', /(?<![!\w.])([\w.]+(?:\(\w*\))?)\.equals\(([^()]+)\)/g, '$1 === $2'],
  ['the length of a list is list.length', /\.size\(\)/g, '.length'],
  [method, /^(\s*(?:\w+ )*\w+\(.*\)) *[-=]> *(?=\w+ *\{$)/g, '$1: '],
  ['an arrow is written =>', /(?<!\bdef .*)->/g, '=>'],
  ['printing is done by console.log', /(?<![\w.])(System\.out\.)?print(ln)?(?=\()/g, 'console.log'],

  // Python
  ['a comment begins with //', /(?<=^|\s)#(?= |\w+ \w)/g, '//'],
  ['an import is written import { Name } from …', /^from ([\w./-]+) import ([\w, ]+)/g, "import { $2 } from '$1'"],
  ['a function begins with function', /^(export )?def (\w+\(.*\)(?:: \w+)?) *[:{]$/g, '$1function $2 {'],
  ['a constructor is named constructor', /\bdef __init__\(self,? *(.*)\)( *-> *None)?:$/g, 'constructor($1) {'],
  [`${method}, with no def and no self`, /\bdef (\w+) *\((?:self\b,? *)?(.*)\)(?: *(?:->|:) *([\w[\]]+))? *[:{]$/g, (_, name, inside, type) => `${camelCase(name)}(${inside})${type ? `: ${type.replace('None', 'void')}` : ''} {`],
  ['a parent is named with extends', /\bclass (\w+) *(?:\((\w+)\)|: *(\w+)) *[:{]$/g, 'class $1 extends $2$3 {'],
  ["the parent's constructor is called as super(…)", /\bsuper\(\)\.__init__/g, 'super'],
  ["the parent's method is called as super.name(…)", /\bsuper\(\)\./g, 'super.'],
  [counting, /\bfor (\w+) in range\((?:([^,]+), *)?([^,]+?)\) *(?:: +|([:{])$)/g, (_, n, start = '0', end, opens) => `for (let ${n} = ${start}; ${n} < ${end}; ${n}++) ${opens ? '{' : ''}`],
  [counting, /\bfor *\((?:const |let )?(\w+) (?:in|of) range\((?:([^,]+), *)?([^,]+?)\)\)(?= *([{\w]|$))/g, (_, n, start = '0', end) => `for (let ${n} = ${start}; ${n} < ${end}; ${n}++)`],
  [counting, /\bfor *\(([^,;]+), *([^,;]+), *([^,;]+)\)/g, 'for ($1; $2; $3)'],
  [loop, /\bfor ?[Ee]ach *\((?=\w+ \w+ )/g, 'for ('],
  [loop, /\bfor (?:const |let )?(\w+) (?:in|of) (.+?) *[:{]$/g, 'for (const $1 of $2) {'],
  [loop, /\bfor *\((\w+) (?:in|of) /g, 'for (const $1 of '],
  ["the parent is not handed self", /(?<=\bsuper(\.\w+)?\()self\b,? */g, ''],
  ['a list is searched with includes', /(?<!\bfor\b.*)(?<![\w.])([\w.]+) (not )?in [[(]([\ue000-\uf8ff, ]+)[\])]/g, (_, value, not, list) => `${not ? '!' : ''}[${list}].includes(${value})`],
  ['else if is two words', /\b(elif|elseif)\b/g, 'else if'],
  ['a choice is written condition ? this : that', /(?<=return |= )(\S+) if (.+) else /g, '$2 ? $1 : '],
  ['a function is written (value) => result', /\blambda ([\w, ]+):/g, '($1) =>'],
  ['a condition goes in ( ), and its block in { }', /\b(if|while) *(?:\(([^()]*)\)|(.+?)) *:$/g, '$1 ($2$3) {'],
  ['a condition goes in ( ), and its block in { }', /\b(if|while) (?!\()(.+?) *(?:: |(?=\{$))/g, '$1 ($2) '],
  ['a block goes in { }', /\b(else|\w+\(.*\)(?:: \w+)?) *:$/g, '$1 {'],
  ['a method has no self among its parameters', /(?<=^\s*(?:\w+ )*\w+\()self\b,? *(?=.*\{$)/g, ''],
  ['self is written "this"', /\bself\b/g, 'this'],
  ['true and false have no capital', /\b(True|False)\b/g, (word) => word.toLowerCase()],
  ['None is called undefined', /\bNone\b/g, 'undefined'],
  ['and is written &&', / and /g, ' && '],
  ['values are compared with ===', /(?<=\bif\b.*) is (not )?/g, (_, not) => (not ? ' !== ' : ' === ')],
  ['or is written ||', / or /g, ' || '],
  ['not is written !', /\bnot (?=[\w.]+(\([^()]*\))* *([):;&|]|$))/g, '!'],
  ['the length of a list is list.length', /\blen\(([\w.]+)\)/g, '$1.length'],
  ['a list is spread with three dots', /(?<=[(,] *)(\*|\.\.|\.{4})(?=\w)/g, '...'],
  [brackets, /(?<=([,([=]|^|return)\s*)\((-?[\w.]+(?:, *-?[\w.]+)+)\)(?! *(=>|:))/g, '[$2]'],

  // Both, and other kinds of JavaScript
  ['there is no assert, so throw an error', /(?<=^\s*|[;{] *)assert (.+?)(?: *[,:] *([\ue000-\uf8ff]))?(?:;|(?= *\}|$))/g, (_, condition, message = '') => `if (!(${condition})) throw new Error(${message});`],
  ['the type is called boolean', /(?<=: *)(bool|Bool)\b/g, 'boolean'],
  ['the type is called number', /(?<=: *)(int|long|double|float|Integer)\b/g, 'number'],
  ['the type is called string', /(?<=: *)(str|char)\b/g, 'string'],
  ['a method has no function in front', /^(\s*(?:(?!export)\w+ )*)function (?=\w+ *\()/g, '$1'],
  ['these two words go the other way round', /\b(override|abstract|readonly|static) (export|public|protected|private)\b/g, '$2 $1'],
  ['a constructor has no override in front', /\boverride (?=constructor\b)/g, ''],
  ['a method has ( ) after its name', /^(\s+(?:\w+ )*\w+)(?=(: \w+)? \{$)(?<!else|try|do|finally|return)/g, '$1()'],
  ['a parent is named with no ( )', /(?<=\bextends \w+)\(\)/g, ''],
  ['an argument is passed without its type', /(?<=\bsuper\(\w+): \w+/g, ''],
  ['an argument is passed without its name', /(?<=\b(?:super|this\.\w+)\((?:[^(){}]*, *)?)\w+ *[=:](?![=>]) */g, ''],
  [brackets, /(?:new )?\b(?:Cell|Shift)\(([^()]+)\)/g, '[$1]'],
  ['the = comes second', /(?<= )=([<+])(?= )/g, '$1='],
  ['values are compared with ===', /={4}|= =+/g, '==='],
  ['write a dot after this', /\bthis(,|->)(?=\w)/g, 'this.'],
  ['what is imported by name goes in { }', /^import (\w+, [\w, ]+) from /g, 'import { $1 } from '],
  ['a path goes in quotes', /^(import .* from )([\w./-]+)/g, "$1'$2'"],
];

/** Typos of the fingers that still parse. Each counts, however many there are. */
// prettier-ignore
export const commas: Habit[] = [
  ['a comma is missing', /(?<=\[[^[\]]*,[^[\]]*\]) *(?=\[)/g, ', '],
  ['a comma is missing', /(?<=[\w)\]\ue000-\uf8ff])(?<!return|of|const|let|if|for|while) (?=[[(]|-\w)/g, ', '],
  ['a comma is missing', /(?<=[[(](?:[\w.-]+,? )*[\w.-]*\w) (?=-?[\w.]+(?:,? [\w.-]+)*[\])])/g, ', '],
  ['this dot should be a comma', /(?<=\[-?\d)\.(?=\d\])/g, ', '],
  ['there is one comma too many', /, *,/g, ','],
];
