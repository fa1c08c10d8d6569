// The controls that go through a sequence of frames: by button, by slider or by themselves.

import { button, create } from './dom.js';

/** In frames a second. */
const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 300, 1000, 5000];

export interface Frames {
  /** The number of the last frame. The first is 0. */
  readonly last: number;
  /** The speed to offer, until the visitor chooses one. */
  readonly framesPerSecond: number;
  /** `isPlaying` is true for a frame that the next will soon follow. */
  readonly show: (frame: number, isPlaying: boolean) => void;
}

export class Playback {
  private frames: Frames | undefined;
  private frame = 0;
  private request: number | undefined;
  private isSpeedChosen = false;
  private readonly slider = create('input', { type: 'range', ariaLabel: 'Step' });
  private readonly counter = create('span', { className: 'note' });
  private readonly speed = create(
    'select',
    { ariaLabel: 'Speed' },
    ...SPEEDS.map((it) => new Option(`${it.toLocaleString('en')} a second`, String(it))),
  );
  private readonly playButton = button('Play', () => {
    if (this.isPlaying) this.pause();
    else this.play();
  });

  /** `caption` is the live region that tells each frame. It is kept quiet while they play. */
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
    this.speed.addEventListener('change', () => {
      this.isSpeedChosen = true;
      if (this.isPlaying) this.play();
    });
    element.className = 'playback';
    element.hidden = true;
    element.append(
      stepButton('Back', -1),
      this.playButton,
      stepButton('Next', 1),
      this.slider,
      this.counter,
      this.speed,
    );
  }

  open(frames: Frames): void {
    this.frames = frames;
    this.slider.max = String(frames.last);
    if (!this.isSpeedChosen) {
      this.speed.value = String(SPEEDS.find((it) => it >= frames.framesPerSecond) ?? SPEEDS.at(-1));
    }
    this.element.hidden = frames.last === 0;
    this.seek(0);
    this.playButton.focus({ preventScroll: true });
  }

  close(): void {
    this.stop();
    this.frames = undefined;
    this.element.hidden = true;
  }

  play(): void {
    const { frames } = this;
    if (!frames) return;
    this.stop();
    const first = this.frame < frames.last ? this.frame : 0;
    const startedAt = performance.now();
    const advance = (): void => {
      const seconds = (performance.now() - startedAt) / 1000;
      const frame = first + Math.floor(seconds * Number(this.speed.value));
      if (frame >= frames.last) {
        this.seek(frame);
        return;
      }
      this.request = requestAnimationFrame(advance);
      if (frame !== this.frame) this.show(frame);
    };
    this.playButton.textContent = 'Pause';
    this.caption.ariaLive = 'off';
    advance();
  }

  pause(): void {
    if (this.isPlaying) this.seek(this.frame);
  }

  private get isPlaying(): boolean {
    return this.request !== undefined;
  }

  private stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    this.playButton.textContent = 'Play';
    this.caption.ariaLive = 'polite';
  }

  private seek(frame: number): void {
    this.stop();
    this.show(frame);
  }

  private show(frame: number): void {
    if (!this.frames) return;
    this.frame = Math.max(0, Math.min(frame, this.frames.last));
    this.slider.valueAsNumber = this.frame;
    this.counter.textContent = [this.frame, this.frames.last]
      .map((it) => it.toLocaleString('en'))
      .join(' / ');
    this.frames.show(this.frame, this.isPlaying);
  }
}
