// Starts dist/ afresh, with a module for each table in data/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const DATA = '../../data';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/tables', { recursive: true });
for (const name of readdirSync(DATA).filter((file) => file.endsWith('.cdtb'))) {
  const base64 = readFileSync(`${DATA}/${name}`, 'base64');
  writeFileSync(`dist/tables/${name}.js`, `export default '${base64}';\n`);
}
