// Starts dist/ afresh, with the library as a module, and each table of data/ as a module and a file.
// Node.js and every bundler can load a module when it is asked for. But Vite cannot split the script
// of a Worker, so package.json gives the list of files to it and to webpack, which both copy them.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const DATA = '../../data';
const tables = readdirSync(DATA).filter((file) => file.endsWith('.cdtb'));

function writeModule(path, file) {
  writeFileSync(path, `export default '${readFileSync(file, 'base64')}';\n`);
}

function writeList(path, load) {
  const entries = tables.map((file) => `  '${basename(file, '.cdtb')}': () => ${load(file)},\n`);
  writeFileSync(path, `export default {\n${entries.join('')}};\n`);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/tables', { recursive: true });
writeModule('dist/crossdot.wasm.js', 'crossdot.wasm');
for (const file of tables) {
  writeModule(`dist/tables/${file}.js`, `${DATA}/${file}`);
  copyFileSync(`${DATA}/${file}`, `dist/tables/${file}`);
}
writeList('dist/tables/modules.js', (file) => `import('./${file}.js')`);
writeList('dist/tables/files.js', (file) => `new URL('./${file}', import.meta.url)`);
