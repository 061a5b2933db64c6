const square = (n: number): string =>
  `The square of the piece that the pictures mark ${n}. It keeps its number as the piece moves and turns.`;
const supplied = (what: string): string =>
  `Tries to ${what}. It returns true if it did. If something is in the way, it changes nothing and returns false. Every kind of piece must have one.`;
const helper = (way: string): string =>
  `An inherited helper. Give it the leading squares. If each has a free cell ${way}, it moves the whole piece one cell and returns true. If not, it returns false.`;
const unasked = (way: string): string =>
  `An inherited helper. It moves all four squares one cell ${way}, without looking whether there is room.`;
const blocked = (way: string): string =>
  `Asks one square, not a piece: is the cell ${way} taken, or outside the well?`;

/** The words that a beginner meets in the code, in plain words. */
export const glossary = new Map(
  Object.entries({
    Tetrimino:
      'The base class of every piece: four squares that move together.',
    Board:
      'The well: 10 columns and 20 rows of cells, and the squares that are fixed in them.',
    Square: 'One of a piece’s four squares. It knows its column and its row.',
    Cell: 'A place in the well, written [column, row]. [0, 0] is the top left.',
    Shift:
      'How far one square moves, written [right, down]. Left and up are negative.',
    Turn: "Which way to turn: 'clockwise' or 'anticlockwise'.",
    s1: square(1),
    s2: square(2),
    s3: square(3),
    s4: square(4),
    squares: 'The list of all four squares: s1, s2, s3 and s4.',
    direction:
      "Which of its pictures the piece looks like now: 'left', 'up', 'right' or 'down'. It is not the way that the piece is moving. A new piece points 'left', and only a turn changes that.",
    kind: 'One letter that names the piece and chooses its colour.',
    active: 'True until the piece has landed.',
    hPosition: 'A square’s column: 0 at the left wall, and 9 at the right.',
    vPosition: 'A square’s row: 0 at the top, and 19 on the floor.',
    painter: 'What the game hands to draw(), to paint the squares with.',
    checkAndMoveToLeft: supplied('move the piece one cell to the left'),
    checkAndMoveToRight: supplied('move the piece one cell to the right'),
    checkAndMoveDown: supplied('move the piece one cell down'),
    checkAndRotate: supplied('turn the piece'),
    canFall: 'Is there room to go down one row?',
    fall: 'Moves the piece down one row if it can fall, and freezes it if it cannot.',
    freeze:
      'Landing: the squares become fixed in the well, and the piece is no longer active.',
    moveToLeftIfClear: helper('on its left'),
    moveToRightIfClear: helper('on its right'),
    moveDownIfClear: helper('under it'),
    turnIfClear:
      'An inherited helper. Give it the new direction, and a shift for each of s1 to s4. It moves all four and returns true, or moves none and returns false.',
    turnAroundIfClear:
      'An inherited helper. It swings the piece a quarter turn around one of its squares if there is room, and returns whether it did.',
    moveToLeft: unasked('to the left'),
    moveToRight: unasked('to the right'),
    moveDown: unasked('down'),
    fixedSquareOnLeft: blocked('on its left'),
    fixedSquareOnRight: blocked('on its right'),
    fixedSquareUnder: blocked('under it'),
    Game: 'The rules: it moves the piece, clears lines and keeps the score. A subclass may override its protected steps.',
    scoreLines:
      'A step of Game. It runs each time a piece lands, and is given how many lines were cleared, even 0.',
    PieceClass:
      'A class of pieces itself, such as T, and not one piece. new makes a piece from it.',
    Randomizer:
      'The interface of a dealer. Its one method, next(), returns the class of the next piece.',
    BagRandomizer:
      'The usual dealer. It deals its whole list in a shuffled order, and then starts again.',
    interface:
      'A list of methods with no code. Any class that has them can be used where it is asked for.',
    implements:
      'Promises that this class has the methods of an interface. It inherits no code from it.',
    extends:
      'Makes this class a subclass. It starts with all that the class after the word has.',
    override:
      'Says that this method takes the place of the parent’s method of the same name.',
    abstract:
      'A method with no code, which each subclass must supply; or a class that has such a method.',
    super:
      'The parent class. super(…) runs its constructor, and super.fall() runs its fall().',
    protected: 'Only this class and its subclasses may use it.',
    private: 'Only this class may use it. Not even a subclass may.',
    readonly: 'It is set once, when the object is made, like final in Java.',
    instanceof:
      'Is the object of this class, or of one of its subclasses? Python has isinstance.',
  }),
);
