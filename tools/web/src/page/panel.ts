// Everything on the page but the board and the lists of moves: words, buttons and choices.
import { TableError } from 'crossdot';

import { awaited, type Match, startsAtOpening, undone } from '../game/match';
import type { Notice, Scene } from '../game/session';
import { reviewWords, verdict } from '../game/verdict';
import { goal, levelWords, rules, title } from '../game/words';
import { byId, enable, part, write } from './dom';

const RESTART = { play: 'New game', analyse: 'Reset', puzzle: 'Next puzzle' };

/** The line under the board: how to move, or why a move was refused. */
export function showAdvice(text: string, isRefusal = false): void {
  write('advice', text);
  part('advice').classList.toggle('refusal', isRefusal);
}

function showNotice(notice?: Notice): void {
  write('message-text', notice?.text ?? '');
  part('message').hidden = !notice;
  part('again').hidden = !notice?.retry;
  part('give-file').hidden = !notice?.needsFile;
  part('discard').hidden = !notice?.discard;
}

function showChoices({ match, settings }: Scene): void {
  // From a position that was set up, a board's button leads to its opening.
  const isWhole = match && (match.mode !== 'play' || startsAtOpening(match));
  const table = isWhole && 'table' in match.origin ? match.origin.table.toLowerCase() : '';
  const chosen: Record<string, string | undefined> = { ...settings, table, mode: match?.mode };
  for (const button of document.querySelectorAll<HTMLButtonElement>('button[name]'))
    button.setAttribute('aria-pressed', String(chosen[button.name] === button.value));
}

function showMatch(match: Match, { settings, review }: Scene): void {
  const { game } = match.table;
  document.title = `${title(game)} · Crossdot`;
  document.body.dataset.mode = match.mode;
  document.body.dataset.family = game.family;
  write('title', title(game));
  write('goal', goal(game));
  write('rules', rules(game));
  write('sight', levelWords(match, settings.strength));
  write('restart', RESTART[match.mode]);
  write('review-text', review ? reviewWords(match, review) : '');
  part('review').hidden = !review;
  part('show-slip').hidden = !review?.slip;
}

export function showPanel(scene: Scene): void {
  const { match, task, failure, progress, earlier } = scene;
  const { headline, detail, tone } = verdict(scene);
  write('headline', headline);
  write('detail', detail);
  part('verdict').dataset.tone = tone;
  showNotice(scene.notice);
  showChoices(scene);
  write('task', task ? `${task}…` : '');
  write('failure', failure?.message ?? '');
  part('progress').hidden = !progress;
  byId('progress', HTMLProgressElement).value = progress ?? 0;
  part('go-back').hidden = !(
    earlier &&
    failure instanceof TableError &&
    failure.fault === 'damaged'
  );
  part('waiting').hidden = !task;
  part('stalled').hidden = !failure || Boolean(task);
  part('advice').hidden = Boolean(task ?? failure);
  part('game').setAttribute('aria-busy', String(Boolean(task)));
  enable('undo', Boolean(match && undone(match)));
  enable('hint', Boolean(match && awaited(match) === 'you'));
  enable('restart', Boolean(match));
  if (match) showMatch(match, scene);
}
