// One state for the address, the form and the board.
//
// Every new board comes the same way: values are proposed, by a link, Back, the form or the page; the
// page prepares their puzzle; and only then do the address, the form and the board change, together.
// Until then the address names the board that is still on show.

import { addressOf, readAddress } from './address.js';
import { create, find, onClick, scrollToPuzzle } from './dom.js';
import { Form, type Offers } from './form.js';
import { newEntry, recall } from './memory.js';
import { messageOf } from './messages.js';
import { FieldError, Values, type Changes } from './values.js';
import { runWork, type Job } from './work.js';

export interface Proposal {
  readonly values: Values;
  /** A link, a reload or Back; a field; the button for a new puzzle; or the page's call of `go`. */
  readonly cause: 'address' | 'field' | 'new' | 'page';
  /** The names whose values differ from those on show. For the first board, that is all of them. */
  readonly changed: readonly string[];
  /** After a reload or Back, what `remember` last got at this address. Otherwise null. */
  readonly remembered: unknown;
}

export interface PageRules {
  /** What the progress bar calls `prepare`. */
  readonly label: string;
  /**
   * Makes the puzzle, and returns the function that puts it on the screen. It must change nothing
   * itself, since it may fail or be cancelled. It throws a `FieldError` to blame a value.
   */
  readonly prepare: (proposal: Proposal, job: Job) => (() => void) | Promise<() => void>;
  /** The parameters that are not fields, such as a pasted puzzle. */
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
  private readonly form: Form;
  /** Stands where the board would be. */
  private readonly notice = create('p', { id: 'address-error', className: 'error' });
  private latest: symbol | undefined;
  /** Whether the seed was typed just now, so that the button for a new puzzle must use it. */
  private isSeedTyped = false;

  constructor(private readonly rules: PageRules) {
    this.form = new Form(rules.offers);
  }

  get hasBoard(): boolean {
    return this.shown.has('seed');
  }

  /** Shows the puzzle of the address, and follows the visitor from then on. */
  start(): void {
    find('stage').prepend(this.notice);
    this.listenToForm();
    addEventListener('popstate', () => void this.followAddress());
    // The link's own `#main` would replace a long puzzle in the address.
    find('skip').addEventListener('click', (event) => {
      event.preventDefault();
      find('main').focus();
    });
    void this.followAddress();
  }

  /** Asks for another puzzle, such as a pasted one, and says whether it came. Back undoes it. */
  async go(changes: Changes): Promise<boolean> {
    const base = this.hasBoard ? this.shown : this.form.defaults.with({ seed: randomSeed() });
    const isShown = await this.propose('page', () => this.adopt(base.with(changes)));
    if (isShown) scrollToPuzzle();
    return isShown;
  }

  /** Records what the page has already put on the screen. A field refuses what it can't hold. */
  amend(changes: Changes): void {
    if (!this.hasBoard) return;
    const taken = Object.entries(changes).filter(
      ([name, value]) => !this.form.has(name) || this.form.set(name, String(value ?? '')),
    );
    this.shown = this.shown.with(Object.fromEntries(taken));
    history.replaceState(history.state, '', addressOf(this.form.abridge(this.shown)));
  }

  private listenToForm(): void {
    const { element } = this.form;
    const seed = element.elements.namedItem('seed')!;
    element.addEventListener('submit', (event) => {
      event.preventDefault();
    });
    element.addEventListener('change', () => void this.followForm('field'));
    element.addEventListener('input', ({ target }) => {
      this.isSeedTyped ||= target === seed;
    });
    // After Enter, or once the visitor turns to the board, the typed seed has had its puzzle.
    document.addEventListener('keydown', ({ key, target }) => {
      const isDone = target === seed ? key === 'Enter' : !element.contains(target as Node);
      if (isDone) this.isSeedTyped = false;
    });
    find('stage').addEventListener('pointerdown', () => (this.isSeedTyped = false));
    onClick('new', async () => {
      if (!this.isSeedTyped) this.form.set('seed', randomSeed());
      this.isSeedTyped = false;
      if (await this.followForm('new')) scrollToPuzzle();
    });
  }

  private async followAddress(): Promise<void> {
    const given = readAddress();
    const values = this.rules.complete?.(given) ?? given;
    this.shown = new Values();
    this.notice.textContent = '';
    document.body.classList.add('no-board');
    const isShown = await this.propose('address', () => this.adopt(values));
    this.form.unfold();
    const unused = given.entries.map(([name]) => name).filter((name) => !this.shown.has(name));
    if (isShown && unused.length > 0) {
      this.notice.textContent = `The address also had ${unused.join(', ')}, which this puzzle does not use.`;
    }
  }

  private followForm(cause: 'field' | 'new'): Promise<boolean> {
    return this.propose(cause, () => {
      const values = this.readForm();
      const changed = values.differencesFrom(this.shown).filter((name) => this.form.has(name));
      const proposal = { values, cause, changed, remembered: null };
      return values.with(this.rules.carry?.(proposal, this.shown) ?? {});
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

  private async propose(cause: Proposal['cause'], read: () => Values): Promise<boolean> {
    const turn = (this.latest = Symbol());
    let isRefused = false;
    const isShown = await runWork(this.rules.label, this.form.alert, async (job) => {
      let values = new Values();
      try {
        values = read();
        const changed = values.differencesFrom(this.shown);
        const remembered = cause === 'address' ? recall() : null;
        const proposal = { values, cause, changed, remembered };
        const prepared = this.rules.prepare(proposal, job);
        const draw = prepared instanceof Promise ? await prepared : prepared;
        job.signal.throwIfAborted();
        this.commit(proposal);
        draw();
      } catch (error) {
        job.signal.throwIfAborted();
        isRefused = true;
        this.refuse(error, values);
      }
    });
    if (!isShown && turn === this.latest) this.abandon();
    return isShown && !isRefused;
  }

  private commit({ values, cause, changed }: Proposal): void {
    const address = addressOf(this.form.abridge(values));
    if (cause === 'address') history.replaceState(history.state ?? newEntry(), '', address);
    else if (this.hasBoard && changed.length > 0) history.pushState(newEntry(), '', address);
    else history.replaceState(newEntry(), '', address);
    this.shown = values;
    this.form.complain('');
    for (const error of document.querySelectorAll('.error')) error.textContent = '';
    document.body.classList.remove('no-board');
  }

  /** The wrong value stays in the form with its error, so that the visitor can mend it. */
  private refuse(error: unknown, values: Values): void {
    const message = messageOf(error);
    const name = error instanceof FieldError ? error.field : this.rules.blame?.(message);
    const label = name && this.form.labelOf(name);
    const complaint = label ? `${label}: ${lowerFirst(message)}.` : message;
    if (name && this.rules.extras?.includes(name)) {
      find('pasted', HTMLTextAreaElement).value = values.text(name);
      find('paste-error').textContent = complaint;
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

function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
