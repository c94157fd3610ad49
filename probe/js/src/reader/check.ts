// Checks every byte of a table, where a lookup checks only those that it reads.
import { bitsOf } from '../game/mask.js';
import { intact } from './error.js';
import { Fields, KIND, openRecord, readHead, RECORD_HEAD_SIZE } from './record.js';
import type { Source } from './source.js';
import { BLOCK_ENTRY_SIZE, readRange, TableFile } from './table_file.js';

/** Returns the page's number of blocks, and its size with their frames. */
async function checkPage(file: TableFile, offset: number, record: Uint8Array) {
  const fields = openRecord(record, 'page');
  const page = fields.u64();
  intact(page < file.pageCount, 'a page has an impossible number');
  const listed = await file.directoryEntry(Number(page));
  const places = bitsOf(listed.stored);
  intact(
    listed.offset === offset && fields.remaining === BLOCK_ENTRY_SIZE * places.length,
    'a page does not match the directory',
  );
  let size = record.length;
  for (const place of places) {
    const entry = fields.bytes(BLOCK_ENTRY_SIZE);
    intact(new Fields(entry).u32() === size, 'the blocks of a page have a gap');
    const key = (page << BigInt(file.description.pageCells)) + BigInt(place);
    size += (await file.frameOf(entry, offset, key, Infinity)).length;
  }
  return { blocks: places.length, size };
}

export async function checkWholeFile(source: Source): Promise<void> {
  const file = await TableFile.open(source);
  let offset = file.pagesStart;
  let met = 0;
  while (offset < file.pagesEnd) {
    const { kind, size } = readHead(await readRange(source, offset, RECORD_HEAD_SIZE));
    intact(offset + size <= file.pagesEnd, 'a record runs into the directory');
    const record = await source.read(offset, size);
    if (kind === KIND.note) {
      openRecord(record, 'note');
      offset += size;
    } else {
      const page = await checkPage(file, offset, record);
      offset += page.size;
      met += page.blocks;
    }
  }
  let listed = 0;
  for (let page = 0; page < file.pageCount; page++) {
    listed += bitsOf((await file.directoryEntry(page)).stored).length;
  }
  intact(met === listed && met === file.blockCount, 'a page is missing');
}
