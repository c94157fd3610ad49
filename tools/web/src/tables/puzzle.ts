// Picks a puzzle that a person can work out, and cannot just guess.
import {
  afterMove,
  Computer,
  legalMoves,
  openingPosition,
  type Position,
  type Table,
} from 'crossdot';

const MOST_DOTS = 10;
/** With fewer moves to choose from, guessing would do. */
const FAIR_CHOICE = 4;
/** The puzzles of dots, or the games of marks, among which to look for a fair one. */
const TRIES = 5;
const MOST_GAMES = 60;

/** Tries a number of dots drawn from the seed, and then the others, nearest first. */
async function puzzlesOfDots(table: Table, seed: number): Promise<Position[]> {
  const cells = table.game.cells.length;
  const most = Math.min(cells, MOST_DOTS);
  const wish = most - (seed % Math.ceil(most / 2));
  const counts = Array.from({ length: cells }, (_, index) => cells - index);
  for (const dots of counts.sort((a, b) => Math.abs(a - wish) - Math.abs(b - wish))) {
    const puzzles = await table.puzzles({ count: TRIES, dots, seed });
    if (puzzles.length > 0) return puzzles.map(({ position }) => position);
  }
  return [];
}

/** The positions with one winning move that weak players pass through, the longest win first. */
async function puzzlesOfMarks(table: Table, seed: number): Promise<Position[]> {
  const computer = new Computer('easy', seed);
  const found = [];
  for (let games = 0; games < MOST_GAMES && found.length < TRIES; games++) {
    let position = openingPosition(table.game);
    for (let move; (move = await computer.choose(table, position));) {
      const wins = (await table.moves(position)).filter(({ outcome }) => outcome === 'win');
      if (wins.length === 1) found.push({ position, distance: wins[0].distance ?? 0 });
      position = afterMove(table.game, position, move.mask);
    }
  }
  return found.sort((a, b) => b.distance - a.distance).map(({ position }) => position);
}

export async function findPuzzle(table: Table, seed: number): Promise<Position | null> {
  const puzzles = await (table.game.family === 'dots' ? puzzlesOfDots : puzzlesOfMarks)(
    table,
    seed,
  );
  const isFair = (position: Position) => legalMoves(table.game, position).length >= FAIR_CHOICE;
  return puzzles.find(isFair) ?? puzzles.at(0) ?? null;
}
