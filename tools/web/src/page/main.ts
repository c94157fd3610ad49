// Starts the page: connects its buttons, dropped files and the address bar to the session.
import { LEVELS } from 'crossdot';

import { oneOf } from '../game/address';
import { Session } from '../game/session';
import { MODES, PLAYERS } from '../game/state';
import { Engine } from '../tables/engine';
import { Shelf } from '../tables/shelf';
import { byId, part } from './dom';
import { Picker } from './picker';
import { Screen } from './screen';

/** Long enough to see your own stroke before the computer's. */
const REPLY_DELAY_MS = 550;
/** Marks the entries of the history that the page wrote, as against links that were followed. */
const OWN_ENTRY = 'crossdot';

const engine = new Engine();
const shelf = new Shelf(engine);
const session: Session = new Session({
  open: (origin) => shelf.open(origin),
  interrupt: () => {
    engine.interrupt();
  },
  show: (scene) => {
    screen.show(scene);
  },
  record: (address, how) => {
    history[address === location.hash ? 'replaceState' : how](OWN_ENTRY, '', address);
  },
  pause: () => new Promise((resume) => setTimeout(resume, REPLY_DELAY_MS)),
});
const screen = new Screen(session);
const picker = new Picker(session);
const chooser = byId('file', HTMLInputElement);

function press({ id, name, value }: HTMLButtonElement): void {
  if (name === 'table') session.open({ table: value });
  else if (name === 'mode') session.setMode(oneOf(name, MODES, value));
  else if (name === 'first') session.setFirst(oneOf(name, PLAYERS, value));
  else if (name === 'strength') session.setStrength(oneOf(name, LEVELS, value));
  else if (id === 'undo') session.undo();
  else if (id === 'hint') session.hint();
  else if (id === 'restart') session.restart();
  else if (id === 'clear') session.setUp(() => ({ filled: 0n, x: 0n }));
  else if (id === 'cancel') session.cancel();
  else if (id === 'retry') session.retry();
  else if (id === 'dismiss') session.say();
  else if (id === 'pick') picker.open();
  else if (id === 'pick-close') picker.close();
  else if (id === 'open') chooser.click();
}

function openFiles(list: FileList | null | undefined): void {
  const files = [...(list ?? [])];
  if (files.length === 1) session.openFile(() => shelf.read(files[0]));
  else if (files.length > 1) session.say('Drop one table at a time.');
}

for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    press(button);
  });
}

chooser.addEventListener('change', () => {
  openFiles(chooser.files);
  chooser.value = '';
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
document.addEventListener('paste', ({ clipboardData }) => {
  picker.paste(clipboardData?.getData('text') ?? '');
});

addEventListener('hashchange', () => {
  session.followAddress(location.hash, history.state === OWN_ENTRY);
});
session.followAddress(location.hash);
