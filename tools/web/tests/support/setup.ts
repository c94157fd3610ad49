// Before any test: makes the tables that are not shipped, in a folder of their own.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { TestProject } from 'vitest/node';

import { GENERATED, toolPath } from './paths';

declare module 'vitest' {
  interface ProvidedContext {
    tableFolder: string;
  }
}

export default function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'crossdot-web-'));
  writeFileSync(join(folder, 'ring.txt'), '01110\n11011\n11111\n00110\n');
  writeFileSync(join(folder, '<img src=x>.txt'), '111\n101\n');
  writeFileSync(join(folder, 'corners.txt'), '11\n10\n');
  writeFileSync(join(folder, 'listed.txt'), 'a1\na1+c1\na1+c1+b2\nb1+a2\nc2\nb2+c2\n');
  for (const [name, words] of Object.entries(GENERATED)) {
    const output = ['-o', `${name}.cdtb`, '--quiet'];
    execFileSync(toolPath('tbgen'), [...words, ...output], { cwd: folder });
  }
  // Away from the shipped tables, which they would borrow for a position that fits in one.
  for (const tool of ['tbprobe', 'tbplay']) cpSync(toolPath(tool), join(folder, 'bin', tool));
  project.provide('tableFolder', folder);
  return () => {
    rmSync(folder, { recursive: true });
  };
}
