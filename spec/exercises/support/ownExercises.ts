/** A teacher's exercise: a class whose solution fills in its body. */
function folder(name: string, top: string, body: string) {
  const path = `${name}.ts`;
  return {
    'README.md': `# ${name}\n\nFinish it.`,
    [`starter/${path}`]: `${top} {\n  // TODO\n}\n`,
    [`solution/${path}`]: `${top} {\n${body}\n}\n`,
  };
}

export const ownExercises = {
  HeavyT: folder(
    'HeavyT',
    "import { T } from 'falling-classes';\nexport class HeavyT extends T",
    `  override fall(): void {
    for (let row = 0; row < 2; row++) super.fall();
  }`,
  ),
  TiredL: folder(
    'TiredL',
    "import { L, Turn } from 'falling-classes';\nexport class TiredL extends L",
    `  private turns = 0;

  override checkAndRotate(turn?: Turn): boolean {
    if (this.turns === 3) return false;
    const turned = super.checkAndRotate(turn);
    if (turned) this.turns += 1;
    return turned;
  }`,
  ),
  Taxi: folder(
    'Taxi',
    'export class Taxi',
    `  fare(miles: number): number {
    if (miles > 5) return 4 * miles;
    return 3 + 2 * miles;
  }`,
  ),
};
