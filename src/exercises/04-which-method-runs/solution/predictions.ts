import { T } from 'falling-classes';

export class Sticky extends T {
  override canFall(): boolean {
    return false;
  }
}

// const plain = new T(board);
// const sticky = new Sticky(board);
// const pieces: Tetrimino[] = [new O(board), plain, sticky];
export const predictions = {
  'pieces[0].checkAndRotate()': 'O',
  'pieces[2].checkAndRotate()': 'T',
  'pieces[2].canFall()': 'Sticky',

  '(sticky as T).canFall()': 'Sticky',
  '(plain as Sticky).canFall()': 'Tetrimino',

  'sticky.fall()': 'Tetrimino',
  'this.canFall() inside sticky.fall()': 'Sticky',
};

// WHY: What does the declared type decide, and what does the class decide?
// ANSWER: It tells the compiler which methods I may call at all. Which code
// runs is decided later, by the class of the object.
