// Steps through a sequence of frames: by button, by slider or by itself.

import { button, create } from './dom.js';

export interface Film {
  /** The number of the last frame. The first is 0. */
  readonly last: number;
  readonly framesPerSecond: number;
  readonly show: (frame: number) => void;
}

export class Player {
  private film: Film | undefined;
  private frame = 0;
  private request: number | undefined;
  private readonly slider = create('input', { type: 'range', ariaLabel: 'Step' });
  private readonly counter = create('span', { className: 'note' });
  private readonly playButton = button('Play', () => {
    if (this.request === undefined) this.play();
    else this.pause();
  });

  /** `caption` is the live region that tells each frame. It is kept quiet while they fly by. */
  constructor(
    private readonly element: HTMLElement,
    private readonly caption: HTMLElement,
  ) {
    const stepButton = (text: string, frames: number): HTMLElement =>
      button(text, () => {
        this.seek(this.frame + frames);
      });
    this.slider.addEventListener('input', () => {
      this.seek(this.slider.valueAsNumber);
    });
    element.className = 'player';
    element.hidden = true;
    element.append(
      stepButton('Back', -1),
      this.playButton,
      stepButton('Next', 1),
      this.slider,
      this.counter,
    );
  }

  open(film: Film, frame = 0): void {
    this.film = film;
    this.slider.max = String(film.last);
    this.element.hidden = false;
    this.seek(frame);
    this.playButton.focus({ preventScroll: true });
  }

  close(): void {
    this.pause();
    this.film = undefined;
    this.element.hidden = true;
  }

  play(): void {
    const { film } = this;
    if (!film) return;
    this.pause();
    const first = this.frame < film.last ? this.frame : 0;
    const startedAt = performance.now();
    const advance = (): void => {
      const frame =
        first + Math.floor(((performance.now() - startedAt) * film.framesPerSecond) / 1000);
      if (frame >= film.last) {
        this.seek(frame);
        return;
      }
      if (frame !== this.frame) this.show(frame);
      this.request = requestAnimationFrame(advance);
    };
    this.playButton.textContent = 'Pause';
    this.caption.ariaLive = 'off';
    advance();
  }

  private pause(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    this.playButton.textContent = 'Play';
    this.caption.ariaLive = 'polite';
  }

  private seek(frame: number): void {
    this.pause();
    this.show(frame);
  }

  private show(frame: number): void {
    if (!this.film) return;
    this.frame = Math.max(0, Math.min(frame, this.film.last));
    this.slider.valueAsNumber = this.frame;
    this.counter.textContent = [this.frame, this.film.last]
      .map((it) => it.toLocaleString('en'))
      .join(' / ');
    this.film.show(this.frame);
  }
}
