// The ways in which a subclass in "Find the fault" differs from its parent.
import type { Chance } from './Chance';

/** One overriding method, and the rule that it is there to keep. */
export interface Habit {
  method: string;
  /** What one might call a piece with this habit. */
  adjectives: string[];
  rule: string;
  field?: string;
  code: string;
}

export interface Action {
  method: string;
  noun: string;
  verb: string;
}

export const [left, right, down, turn]: Action[] = [
  ['checkAndMoveToLeft', 'move to the left', 'moves one column to the left'],
  ['checkAndMoveToRight', 'move to the right', 'moves one column to the right'],
  ['checkAndMoveDown', 'move down', 'moves one row down'],
  ['checkAndRotate', 'turn', 'turns clockwise'],
].map(([method, noun, verb]) => ({ method, noun, verb }));

export function rationed(action: Action, chance: Chance): Habit {
  const field = chance.pick(['fuel', 'charge', 'steam', 'energy']);
  const cost = chance.between(2, 4);
  const amount = cost * chance.between(2, 3) + chance.between(0, 1);
  return {
    method: action.method,
    adjectives: ['Clockwork', 'Weary', 'Rusty', 'Thrifty'],
    rule: `Its \`${field}\` starts at ${amount}, and each ${action.noun} uses ${cost}. One that is blocked uses none, and one that it cannot pay for is refused.`,
    field: `${field} = ${amount};`,
    code: around(
      action,
      `this.${field} -= ${cost};`,
      `if (this.${field} < ${cost}) return false;\n  `,
    ),
  };
}

export function rewarded(action: Action, chance: Chance): Habit {
  const field = chance.pick(['points', 'coins', 'stars', 'pearls']);
  const amount = chance.between(2, 9);
  return {
    method: action.method,
    adjectives: ['Greedy', 'Lucky', 'Golden', 'Proud'],
    rule: `Its \`${field}\` start at 0, and each ${action.noun} adds ${amount}. One that is blocked adds none.`,
    field: `${field} = 0;`,
    code: around(action, `this.${field} += ${amount};`),
  };
}

export function followed(action: Action, by: Action): Habit {
  return {
    method: action.method,
    adjectives: ['Slippery', 'Restless', 'Wobbly', 'Giddy'],
    rule: `After each ${action.noun} it also ${by.verb}, if there is room. After one that is blocked it stays put.`,
    code: around(action, `this.${by.method}();`),
  };
}

export function heavy(chance: Chance): Habit {
  const times = chance.between(2, 4);
  return {
    method: 'fall',
    adjectives: ['Heavy', 'Leaden', 'Hasty', 'Stony'],
    rule: `It falls ${times} times as fast: each \`fall()\` does what ${times} of its parent's would do.`,
    code: `override fall(): void {
  for (let row = 0; row < ${times}; row++) super.fall();
}`,
  };
}

/** An override that asks its parent, and does one more thing on success. */
function around(action: Action, effect: string, guard = ''): string {
  const [parameter, argument, result] =
    action === turn ? ['turn?: Turn', 'turn', 'turned'] : ['', '', 'moved'];
  return `override ${action.method}(${parameter}): boolean {
  ${guard}const ${result} = super.${action.method}(${argument});
  if (${result}) ${effect}
  return ${result};
}`;
}
