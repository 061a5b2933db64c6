import { T } from 'falling-classes';

export class Sticky extends T {
  override canFall(): boolean {
    return false;
  }
}

// const plain = new T(board);
// const sticky = new Sticky(board);
// const pieces: Tetrimino[] = [new O(board), plain, sticky];
//
// TODO: for each call, whose code runs: 'Tetrimino', 'O', 'T' or 'Sticky'?
export const predictions = {
  'pieces[0].checkAndRotate()': '?',
  'pieces[2].checkAndRotate()': '?',
  'pieces[2].canFall()': '?',

  '(sticky as T).canFall()': '?',
  '(plain as Sticky).canFall()': '?',

  'sticky.fall()': '?',
  'this.canFall() inside sticky.fall()': '?',
};

// WHY: What does the declared type decide, and what does the class decide?
// ANSWER:
