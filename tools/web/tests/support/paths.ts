// Where the project's programs and the page are, and which tables the tests generate.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WEB = fileURLToPath(new URL('../..', import.meta.url));
export const ROOT = join(WEB, '../..');

export const toolPath = (name: string): string => join(ROOT, 'build/bin', name);

/** Each table's arguments to tbgen. */
export const GENERATED = {
  dot: ['1x1'],
  tiny: ['2x1', '--normal'],
  tri5: ['tri5'],
  nimbi: ['--game', 'nimbi', '--normal'],
  ring: ['ring.txt'],
  markup: ['<img src=x>.txt'],
  cram: ['5x4', '--game', 'cram', '--normal'],
  juvavum: ['4x4', '--game', 'juvavum', '--level', '19'],
  nim: ['10x1', '--game', 'nim'],
  kayles: ['28x1', '--game', 'kayles'],
  plain: ['4x3', '--solver', 'plain'],
  wide: ['7x4'],
  compact: ['5x4', '--game', 'cram', '--compact', '--solve-up-to', '12'],
  distance: ['4x4', '--value', 'distance'],
  'distance-normal': ['2x1', '--normal', '--value', 'distance'],
  grundy: ['5x4', '--game', 'cram', '--normal', '--value', 'grundy'],
  'grundy-misere': ['tri5', '--value', 'grundy'],
  pieces: ['4x4', '--pieces', 'corners.txt'],
  listed: ['3x2', '--move-list', 'listed.txt', '--normal'],
  mnk: ['4x4', '--game', 'mnk', '--k', '3'],
};
