// Starts the page: connects its buttons, dropped files and the address bar to the session.
import { DIFFICULTIES, LEVELS } from 'crossdot';

import { oneOf } from '../game/address';
import { MODES, PLAYERS } from '../game/match';
import { type Memory, Session } from '../game/session';
import { Engine } from '../tables/engine';
import { loadLibrary } from '../tables/library';
import { Shelf } from '../tables/shelf';
import type { Dialogs } from './dialogs';
import { byId, part } from './dom';
import { Screen } from './screen';

/** Long enough to see your own stroke before the computer's. */
const REPLY_DELAY_MS = 550;

const engine = new Engine();
const shelf = new Shelf(engine);
const session: Session = new Session({
  open: (origin) => shelf.open(origin),
  abandon: () => {
    engine.abandon();
  },
  show: (scene) => {
    screen.show(scene);
  },
  record: (address, memory, how) => {
    history[address === location.hash ? 'replaceState' : how](memory, '', address);
  },
  pause: () => new Promise((resume) => setTimeout(resume, REPLY_DELAY_MS)),
});
const screen = new Screen(session);
await loadLibrary().catch((error: unknown) => {
  session.say((error as Error).message);
  throw error;
});
const chooser = byId('file', HTMLInputElement);

let dialogs: Dialogs | undefined;
async function openDialog(which: keyof Dialogs, text?: string): Promise<void> {
  part('pick').setAttribute('aria-busy', 'true');
  try {
    const { makeDialogs } = await import('./dialogs');
    (dialogs ??= makeDialogs(session))[which].open(text);
  } catch {
    session.say('That part of the page did not load. Check the connection, and reload.');
  }
  part('pick').removeAttribute('aria-busy');
}

function press(button: HTMLButtonElement): void {
  const { id, name, value } = button;
  const { notice, review } = session.scene;
  if (name === 'table') session.choose({ origin: { table: value } });
  else if (name === 'mode') session.setMode(oneOf(name, MODES, value));
  else if (name === 'first') session.set({ first: oneOf(name, PLAYERS, value) });
  else if (name === 'strength') session.set({ strength: oneOf(name, LEVELS, value) });
  else if (name === 'difficulty') session.set({ difficulty: oneOf(name, DIFFICULTIES, value) });
  else if (id === 'undo') session.undo();
  else if (id === 'hint') session.hint();
  else if (id === 'restart') session.restart();
  else if (id === 'clear') session.setUp(() => ({ filled: 0n, x: 0n }));
  else if (id === 'to-analyse') session.analysePlay();
  else if (id === 'show-slip') session.analysePlay(review?.slip?.turn);
  else if (id === 'to-play') session.playFromHere();
  else if (id === 'cancel') session.cancel();
  else if (id === 'retry') session.retry();
  else if (id === 'again') notice?.retry?.();
  else if (id === 'discard') notice?.discard?.();
  else if (id === 'dismiss') session.say();
  else if (id === 'pick') void openDialog('picker');
  else if (id === 'enter') void openDialog('field');
  else if (id === 'open' || id === 'give-file') chooser.click();
  else if (value === 'close') button.closest('dialog')?.close();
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
document.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text') ?? '';
  if (document.querySelector('dialog[open]') || text.trim() === '') return;
  event.preventDefault();
  void openDialog('field', text);
});

/** An entry of the history that the page did not write is a link that was followed. */
function followAddress(): void {
  const entry = history.state as Partial<Memory> | null;
  session.followAddress(location.hash, entry?.games && (entry as Memory));
}
addEventListener('hashchange', followAddress);
followAddress();
