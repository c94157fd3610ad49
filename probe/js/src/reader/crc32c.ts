// CRC-32C, the checksum of every record and block.

const REFLECTED_POLYNOMIAL = 0x82f63b78;

const BYTE_STEPS = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? REFLECTED_POLYNOMIAL : 0);
  return crc;
});

/** The checksum of the parts, one after another. */
export function crc32c(...parts: Uint8Array[]): number {
  let crc = ~0;
  for (const part of parts) {
    for (const byte of part) crc = (crc >>> 8) ^ BYTE_STEPS[(crc ^ byte) & 0xff];
  }
  return ~crc >>> 0;
}
