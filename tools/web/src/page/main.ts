// Starts the page: connects its buttons, dropped files and the address bar to the game.
import { oneOf } from '../game/address';
import { MODES, PLAYERS, STRENGTHS } from '../game/game';
import { App } from './app';
import { byId, part } from './dom';
import { showMessage } from './panel';

const app = new App();
const picker = byId('file', HTMLInputElement);

function press({ id, name, value }: HTMLButtonElement): void {
  if (name === 'table') app.openTable(value);
  else if (name === 'mode') app.setMode(oneOf(name, MODES, value));
  else if (name === 'first') app.setFirst(oneOf(name, PLAYERS, value));
  else if (name === 'strength') app.setStrength(oneOf(name, STRENGTHS, value));
  else if (id === 'undo') app.undo();
  else if (id === 'hint') app.screen.hint();
  else if (id === 'restart') app.restart();
  else if (id === 'clear') app.setUp(() => ({ filled: 0n, x: 0n }));
  else if (id === 'open') picker.click();
  else if (id === 'dismiss') showMessage('');
}

function openFiles(files: FileList | null | undefined): void {
  if (files?.length === 1) app.openFile(files[0]);
  else if (files?.length) showMessage('Drop one table at a time.');
}

for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    press(button);
  });
}

picker.addEventListener('change', () => {
  openFiles(picker.files);
  picker.value = '';
});
addEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  part('drop').hidden = false;
});
addEventListener('dragleave', ({ relatedTarget }) => {
  if (!relatedTarget) part('drop').hidden = true;
});
addEventListener('drop', (event) => {
  event.preventDefault();
  part('drop').hidden = true;
  openFiles(event.dataTransfer?.files);
});

addEventListener('hashchange', () => {
  app.followAddress(location.hash);
});
app.followAddress(location.hash);
