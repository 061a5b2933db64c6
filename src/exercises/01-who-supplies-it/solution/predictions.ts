// All of these are about one piece:  const piece = new T(board);
export const predictions = {
  // Whose code runs for each call: 'T', 'Tetrimino', 'Square' or 'Object'?
  // If there is no such method: 'nobody'.
  'piece.checkAndMoveToLeft()': 'T',
  'piece.fall()': 'Tetrimino',
  'piece.draw(painter)': 'Tetrimino',
  'piece.toString()': 'Object',
  'piece.fixedSquareOnLeft()': 'nobody',
  'piece.s1.draw(painter)': 'Square',

  // Is the piece also a Tetrimino? Write true or false, with no quotes.
  'piece instanceof Tetrimino': true,

  // Both T's constructor and Tetrimino's run. Leaving the squares aside,
  // how many objects does that make? Write a number, with no quotes.
  'objects made': 1,
};

// WHY: T.ts has no fall() in it. Why does piece.fall() work?
// ANSWER: When T has no method of that name, the search goes on in its
// parent, Tetrimino. The method found there runs on the same piece.
