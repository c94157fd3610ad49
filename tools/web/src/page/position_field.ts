// The dialog in which a position is typed or pasted. It shows what it has read before that
// replaces the game.
import { type Choice, readPasted } from '../game/choice';
import type { Session } from '../game/session';
import { Task } from '../game/task';
import { title } from '../game/words';
import { BoardView } from './board_view';
import { byId, enable, write } from './dom';

export class PositionField {
  private readonly dialog = byId('entry', HTMLDialogElement);
  private readonly field = byId('entry-text', HTMLTextAreaElement);
  private readonly preview = byId('entry-board', SVGSVGElement);
  private readonly reading = new Task(() => {
    this.dialog.setAttribute('aria-busy', String(Boolean(this.reading.label)));
  });
  private choice?: Choice;

  constructor(private readonly session: Session) {
    this.field.addEventListener('input', this.read.bind(this));
    byId('entry-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.choice) return;
      this.dialog.close();
      session.choose(this.choice);
    });
  }

  open(text = ''): void {
    this.field.value = text;
    this.dialog.showModal();
    this.read();
  }

  private offer(choice: Choice | undefined, said: string, error = ''): void {
    this.choice = choice;
    this.preview.toggleAttribute('hidden', !choice);
    enable('entry-use', Boolean(choice));
    write('entry-read', said);
    write('entry-error', error);
  }

  private read(): void {
    const work = async () => {
      const current = this.session.match ?? (await this.session.preview({ link: '' }));
      const read = readPasted(this.field.value, current);
      return { ...read, match: await this.session.preview(read.choice) };
    };
    const show = ({ choice, notes, match }: Awaited<ReturnType<typeof work>>) => {
      new BoardView(this.preview, match.table.game).show(match);
      this.offer(choice, [`${title(match.table.game)}.`, ...notes].join('\n'));
    };
    this.offer(undefined, '');
    void this.reading.run('Reading', work, show, ({ message }) => {
      this.offer(undefined, '', this.field.value.trim() && message);
    });
  }
}
