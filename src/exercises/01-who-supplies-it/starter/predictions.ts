// All of these are about one piece:  const piece = new T(board);
// TODO: replace each '?' below.
export const predictions = {
  // Whose code runs for each call: 'T', 'Tetrimino', 'Square' or 'Object'?
  // If there is no such method: 'nobody'.
  'piece.checkAndMoveToLeft()': '?',
  'piece.fall()': '?',
  'piece.draw(painter)': '?',
  'piece.toString()': '?',
  'piece.fixedSquareOnLeft()': '?',
  'piece.s1.draw(painter)': '?',

  // Is the piece also a Tetrimino? Write true or false, with no quotes.
  'piece instanceof Tetrimino': '?',

  // Both T's constructor and Tetrimino's run. Leaving the squares aside,
  // how many objects does that make? Write a number, with no quotes.
  'objects made': '?',
};

// WHY: T.ts has no fall() in it. Why does piece.fall() work?
// ANSWER:
