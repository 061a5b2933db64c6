// The ways in which a subclass in "Find the fault" differs from its parent.
import type { SeededRandom } from './SeededRandom';

/** One overriding method, and the rule that it is there to keep. */
export interface Quirk {
  method: string;
  /** What one might call a piece with this quirk. */
  adjectives: string[];
  rule: string;
  field?: string;
  code: string;
}

export interface Manoeuvre {
  method: string;
  noun: string;
  /** Where a move takes the piece. */
  way?: string;
}

export const [left, right, down, turn]: Manoeuvre[] = [
  ['checkAndMoveToLeft', 'move to the left', 'one column to the left'],
  ['checkAndMoveToRight', 'move to the right', 'one column to the right'],
  ['checkAndMoveDown', 'move down', 'one row down'],
  ['checkAndRotate', 'turn'],
].map(([method, noun, way]) => ({ method, noun, way }));

export function rationed(action: Manoeuvre, chance: SeededRandom): Quirk {
  const field = chance.pick(['fuel', 'charge', 'steam', 'energy']);
  const cost = chance.between(2, 4);
  const amount = cost * chance.between(2, 3) + chance.between(0, 1);
  return {
    method: action.method,
    adjectives: ['Clockwork', 'Weary', 'Rusty', 'Thrifty'],
    rule: `It starts with ${amount} \`${field}\`, and each ${action.noun} costs ${cost}. A blocked ${action.noun} is free. With less than ${cost}, it refuses to ${action.noun}.`,
    field: `${field} = ${amount};`,
    code: around(
      action,
      `this.${field} -= ${cost};`,
      `if (this.${field} < ${cost}) return false;\n  `,
    ),
  };
}

export function rewarded(action: Manoeuvre, chance: SeededRandom): Quirk {
  const field = chance.pick(['points', 'coins', 'stars', 'pearls']);
  const amount = chance.between(2, 9);
  return {
    method: action.method,
    adjectives: ['Greedy', 'Lucky', 'Golden', 'Proud'],
    rule: `It starts with no \`${field}\`, and earns ${amount} for each ${action.noun}. A blocked ${action.noun} earns nothing.`,
    field: `${field} = 0;`,
    code: around(action, `this.${field} += ${amount};`),
  };
}

export function followed(action: Manoeuvre, by: Manoeuvre): Quirk {
  return {
    method: action.method,
    adjectives: ['Slippery', 'Restless', 'Wobbly', 'Giddy'],
    rule: `After each ${action.noun} it also slides ${by.way}, if there is room. After a blocked ${action.noun} it stays put.`,
    code: around(action, `this.${by.method}();`),
  };
}

export function heavy(chance: SeededRandom): Quirk {
  const times = chance.between(2, 4);
  const often = ['twice', 'three times', 'four times'][times - 2];
  return {
    method: 'fall',
    adjectives: ['Heavy', 'Leaden', 'Hasty', 'Stony'],
    rule: `It falls ${often} as fast: one \`fall()\` does what its parent's does, ${often} over.`,
    code: `override fall(): void {
  for (let row = 0; row < ${times}; row++) super.fall();
}`,
  };
}

/** An override that asks its parent, and does one more thing on success. */
function around(action: Manoeuvre, effect: string, guard = ''): string {
  const [parameter, argument, result] =
    action === turn ? ['turn?: Turn', 'turn', 'turned'] : ['', '', 'moved'];
  return `override ${action.method}(${parameter}): boolean {
  ${guard}const ${result} = super.${action.method}(${argument});
  if (${result}) ${effect}
  return ${result};
}`;
}
