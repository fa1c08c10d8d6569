// One state for the address, the form and the board.
//
// Every new board comes the same way: values are proposed, by a link, Back, the form or the page; the
// page prepares their puzzle; and only then do the address, the form and the board change, together.
// Until then the address names the board that is still on show.
//
// A page only tells what the visitor did. What follows from that is one rule for all the pages:
// whatever replaces a game or a drawing leaves it one Back away, and a verdict or a caption goes as
// soon as what it was about changes.

import type { Stored } from 'puzzle-engines';
import { addressOf, isAt, readAddress } from './address.js';
import { create, find, onClick, scrollToPuzzle } from './dom.js';
import { Form, type Offers } from './form.js';
import { messageOf } from './messages.js';
import { PasteBox, type UseText } from './paste.js';
import { randomSeed, SeedField } from './seed.js';
import { TabHistory, type Cause, type PageGame } from './tab-history.js';
import { FieldError, Values, type Changes } from './values.js';
import { dropVerdictsOn, onChangeOf } from './verdicts.js';
import { Work, type Job } from './work.js';

const NO_GAME: PageGame = { save: () => null, open: () => undefined };

export interface Proposal {
  readonly values: Values;
  readonly cause: Cause;
  /** The names whose values differ from those on show. For the first board, that is all of them. */
  readonly changed: readonly string[];
}

export interface Prepared {
  /** The same text whenever it is the same puzzle, whose game then goes on. */
  readonly puzzleId: string;
  /** Puts all but the game on the screen. */
  readonly show: () => void;
}

export interface PageRules {
  /** What the progress bar calls `prepare`. */
  readonly label: string;
  /**
   * Makes the puzzle. It must change nothing itself, since it may fail or be cancelled. It throws a
   * `FieldError` to blame a value.
   */
  readonly prepare: (proposal: Proposal, job: Job) => Prepared | Promise<Prepared>;
  readonly game?: PageGame;
  /** Takes the text of the paste box. */
  readonly useText: UseText;
  /** The parameters that are not fields. The first is the one that the paste box gives. */
  readonly extras?: readonly string[];
  /** The extras that go along when the form changes. By default, none does. */
  readonly carry?: (proposal: Proposal, shown: Values) => Changes;
  readonly offers?: Offers;
  /** Adds to an address what it implies, before the form's defaults fill the rest. */
  readonly complete?: (values: Values) => Values;
  /** The field to blame for any other error of `prepare`, such as a generator's. */
  readonly blame?: (message: string) => string | undefined;
}

export class PageState {
  /** The values of the board on show. There are none while there is no board. */
  shown = new Values();
  readonly pasteBox: PasteBox;
  private readonly form: Form;
  private readonly history: TabHistory;
  private readonly preparing = new Work();
  private readonly boardWork = new Work();
  /** Stands where the board would be. */
  private readonly notice = create('p', { id: 'address-error', className: 'error' });
  private latest: symbol | undefined;

  constructor(private readonly rules: PageRules) {
    this.form = new Form(rules.offers);
    this.history = new TabHistory(rules.game ?? NO_GAME);
    this.pasteBox = new PasteBox(rules.useText);
  }

  get hasBoard(): boolean {
    return this.shown.has('seed');
  }

  /** Shows the puzzle of the address, and follows the visitor from then on. */
  start(): void {
    find('board').prepend(this.notice);
    this.listenToForm();
    onChangeOf('board', this.boardWork.cancel.bind(this.boardWork));
    addEventListener('popstate', () => void this.followAddress());
    // A clock or a replay has run on since the last move.
    for (const type of ['pagehide', 'visibilitychange']) {
      addEventListener(type, this.history.save.bind(this.history));
    }
    // The link's own `#main` would replace a long puzzle in the address.
    find('skip').addEventListener('click', (event) => {
      event.preventDefault();
      find('main').focus();
    });
    void this.followAddress();
  }

  /** Asks for a puzzle, such as a pasted one, with a `saved` game of it if there is one. */
  async go(changes: Changes, saved?: Stored): Promise<boolean> {
    const base = this.hasBoard ? this.shown : this.form.defaults.with({ seed: randomSeed() });
    const isShown = await this.propose('page', () => this.adopt(base.with(changes)), saved);
    if (isShown) scrollToPuzzle();
    return isShown;
  }

  /** Records what the page shows beside the game. A field refuses what it can't hold. */
  amend(changes: Changes): void {
    if (this.take(changes)) this.history.amend(this.addressOf(this.shown));
  }

  /** The visitor made a move, or added to a drawing. */
  noteChange(): void {
    this.history.noteChange();
    dropVerdictsOn('board');
  }

  /** The visitor started the puzzle again. */
  noteNewGame(): void {
    this.history.noteNewGame();
    dropVerdictsOn('board');
  }

  /** The board now shows another drawing, or went between a drawing and the game, which goes on. */
  noteReplacement(changes: Changes): void {
    if (this.take(changes)) this.history.noteReplacement(this.addressOf(this.shown));
    dropVerdictsOn('board');
  }

  /** A solver is about to take the board. Back, or `returnToGame`, gives the game as it is now. */
  setGameAside(): void {
    this.history.setGameAside();
  }

  returnToGame(): void {
    this.history.returnToGame();
  }

  /** Makes a button start work on the board, which is cancelled if the board changes meanwhile. */
  onAction(id: string, label: string, action: (job: Job) => Promise<void> | void): void {
    onClick(id, () => {
      if (!this.hasBoard) return;
      this.preparing.cancel();
      void this.boardWork.run(label, find('board-error'), action);
    });
  }

  cancelAction(): void {
    this.boardWork.cancel();
  }

  private listenToForm(): void {
    const { element } = this.form;
    const seed = new SeedField(element);
    element.addEventListener('submit', (event) => {
      event.preventDefault();
    });
    element.addEventListener('change', () => void this.followForm('field'));
    onClick('new', async () => {
      seed.renewUnlessTyped();
      if (await this.followForm('new')) scrollToPuzzle();
    });
  }

  private async followAddress(): Promise<void> {
    if (this.hasBoard && isAt(this.addressOf(this.shown))) {
      this.preparing.cancel();
      this.history.followEntry();
      dropVerdictsOn('board');
      return;
    }
    const given = readAddress();
    const values = this.rules.complete?.(given) ?? given;
    this.shown = new Values();
    this.notice.textContent = '';
    document.body.classList.add('no-board');
    let adopted = values;
    const isShown = await this.propose('address', () => (adopted = this.adopt(values)));
    this.form.unfold();
    const unused = given.entries.map(([name]) => name).filter((name) => !adopted.has(name));
    if (isShown && unused.length > 0) {
      this.notice.textContent = `The address also had ${unused.join(', ')}, which this puzzle does not use.`;
    }
  }

  private followForm(cause: 'field' | 'new'): Promise<boolean> {
    return this.propose(cause, () => {
      const values = this.readForm();
      const changed = values.differencesFrom(this.shown).filter((name) => this.form.has(name));
      return values.with(this.rules.carry?.({ values, cause, changed }, this.shown) ?? {});
    });
  }

  /** Puts values through the form, which checks them and adds its defaults. */
  private adopt(values: Values): Values {
    const [fault] = this.form.fill(values);
    if (fault) throw fault;
    const extras = values.entries.filter(([name]) => this.rules.extras?.includes(name));
    return this.readForm().with(Object.fromEntries(extras));
  }

  private readForm(): Values {
    if (this.form.read().text('seed') === '') this.form.set('seed', randomSeed());
    return this.form.read();
  }

  /** Adds changes to the values on show, and says whether there is a board to have them. */
  private take(changes: Changes): boolean {
    if (!this.hasBoard) return false;
    const taken = Object.entries(changes).filter(
      ([name, value]) => !this.form.has(name) || this.form.set(name, String(value ?? '')),
    );
    this.shown = this.shown.with(Object.fromEntries(taken));
    return true;
  }

  private addressOf(values: Values): string {
    return addressOf(this.form.abridge(values));
  }

  private async propose(cause: Cause, read: () => Values, saved?: Stored): Promise<boolean> {
    const turn = (this.latest = Symbol());
    let isRefused = false;
    this.boardWork.cancel();
    const isShown = await this.preparing.run(this.rules.label, this.form.alert, async (job) => {
      let values = new Values();
      try {
        values = read();
        const changed = values.differencesFrom(this.shown);
        const pending = this.rules.prepare({ values, cause, changed }, job);
        const { puzzleId, show } = pending instanceof Promise ? await pending : pending;
        job.signal.throwIfAborted();
        this.accept(values);
        this.history.arrive({ address: this.addressOf(values), cause, puzzleId, saved }, show);
        dropVerdictsOn('board');
      } catch (error) {
        job.signal.throwIfAborted();
        isRefused = true;
        this.refuse(error, values);
      }
    });
    if (!isShown && turn === this.latest) this.abandon();
    return isShown && !isRefused;
  }

  private accept(values: Values): void {
    this.shown = values;
    this.form.complain('');
    this.notice.textContent = '';
    document.body.classList.remove('no-board');
  }

  /** The wrong value stays in the form with its error, so that the visitor can mend it. */
  private refuse(error: unknown, values: Values): void {
    const message = messageOf(error);
    const name = error instanceof FieldError ? error.field : this.rules.blame?.(message);
    const label = name && this.form.labelOf(name);
    const complaint = label ? `${label}: ${lowerFirst(message)}.` : message;
    if (name && name === this.rules.extras?.[0]) {
      this.pasteBox.replace(values.text(name));
      this.pasteBox.alert.textContent = complaint;
    } else this.form.complain(complaint, name);
    if (!this.hasBoard) this.notice.textContent = `There is no puzzle to show. ${complaint}`;
  }

  /** After Cancel, the form goes back to the board on show. */
  private abandon(): void {
    this.form.complain('');
    if (this.hasBoard) this.form.fill(this.shown);
    else this.notice.textContent = 'Cancelled. Change an option, or ask for a new puzzle.';
  }
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
