// The blocks of distances or Grundy values of a dot game: one plane for each bit of the numbers.
import type { ZSTDDecoder } from 'zstddec';

import { numberedValue, type Value } from '../game/value.js';
import type { Description } from './description.js';
import { intact } from './error.js';

export const hasPlanes = ({ family, value }: Description): boolean =>
  family === 'dots' && value !== 'outcome';

const planeSize = ({ blockCells }: Description) => Math.ceil(2 ** blockCells / 8);

export function decodePlanes(description: Description, decoder: ZSTDDecoder, frame: Uint8Array) {
  const size = planeSize(description);
  const planes = decoder.decode(frame, size * (description.value === 'distance' ? 6 : 7));
  intact(planes.length > 0 && planes.length % size === 0, 'a block does not decode');
  return planes;
}

export function valueInPlanes(description: Description, planes: Uint8Array, index: number): Value {
  const size = planeSize(description);
  let number = 0;
  for (let plane = 0; plane * size < planes.length; plane++) {
    number |= ((planes[plane * size + (index >> 3)] >> (index & 7)) & 1) << plane;
  }
  return numberedValue(description, number);
}
