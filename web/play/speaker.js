/** Browsers differ in which of these lets a page start its sound. */
const GESTURES = ['pointerup', 'touchend', 'keydown', 'click'];
/** Long enough for every stem to be scheduled before the first one starts. */
const MUSIC_DELAY_S = 0.03;
/** A context that may run at all is running by then. */
const START_WAIT_MS = 1500;
/** Smooths the steps between one frame's gain and the next. */
const GAIN_GLIDE_S = 0.02;

/**
 * @param {Int16Array} samples
 * @param {number} sampleRate
 */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) channel[index] = samples[index] / 2 ** 15;
  return buffer;
}

/** Plays the sounds and the music that the client synthesises. */
export class Speaker {
  #program;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBuffer[]} */
  #sounds = [];
  /** @type {AudioBuffer[]} */
  #stems = [];
  /** @type {number[]} */
  #stemGains = [];
  /** @type {{source: AudioBufferSourceNode, volume: GainNode}[]} */
  #playingStems = [];

  /**
   * @param {import('./client.js').Program} program
   * @param {AbortSignal} signal Ends the sound, and the listening for gestures.
   */
  constructor(program, signal) {
    this.#program = program;
    // As in other games on an iPhone, the silent switch mutes it, and music or a call goes on.
    if ('audioSession' in navigator) Object.assign(Object(navigator.audioSession), { type: 'ambient' });
    for (const type of GESTURES) addEventListener(type, () => this.#start(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#resume(), { signal });
    signal.addEventListener('abort', () => this.mixMusic([]));
  }

  /**
   * A race may begin with no touch on this page. A browser allows it if a click led to the page.
   * @returns {Promise<boolean>} Whether there is sound.
   */
  async startUnasked() {
    this.#start();
    await new Promise((resolve) => setTimeout(resolve, START_WAIT_MS));
    return this.#context?.state === 'running';
  }

  /**
   * @param {number} sound
   * @param {number} gain
   */
  play(sound, gain) {
    if (this.#context?.state !== 'running') return;
    this.#sounds[sound] ??= bufferOf(this.#program.synthesise(sound), this.#program.samplesPerSecond);
    this.#connect(this.#context, { buffer: this.#sounds[sound] }, gain).source.start();
  }

  /** @param {Int16Array[]} stems */
  loadMusic(stems) {
    this.mixMusic([]);
    if ('AudioBuffer' in window) this.#stems = stems.map((it) => bufferOf(it, this.#program.musicSamplesPerSecond));
  }

  /** @param {Iterable<number>} gains One for each stem. The music stops when none is above zero. */
  mixMusic(gains) {
    this.#stemGains = Array.from(gains);
    const context = this.#context;
    if (!this.#stemGains.some((gain) => gain > 0)) {
      for (const { source } of this.#playingStems.splice(0)) source.stop();
    } else if (context?.state === 'running') {
      if (this.#playingStems.length === 0) this.#startMusic(context);
      for (const [stem, { volume }] of this.#playingStems.entries()) {
        volume.gain.setTargetAtTime(this.#stemGains[stem], context.currentTime, GAIN_GLIDE_S);
      }
    }
  }

  /** @param {AudioContext} context */
  #startMusic(context) {
    this.#playingStems = this.#stems.map((buffer) => this.#connect(context, { buffer, loop: true }, 0));
    const at = context.currentTime + MUSIC_DELAY_S;
    for (const { source } of this.#playingStems) source.start(at);
  }

  /**
   * @param {AudioContext} context
   * @param {AudioBufferSourceOptions} options
   * @param {number} gain
   */
  #connect(context, options, gain) {
    const source = new AudioBufferSourceNode(context, options);
    const volume = new GainNode(context, { gain });
    source.connect(volume).connect(context.destination);
    return { source, volume };
  }

  #start() {
    if ('AudioContext' in window && (!this.#context || this.#context.state === 'closed')) {
      this.#playingStems = [];
      this.#context = new AudioContext();
      // A spectator's first gesture may come when the music should already be playing.
      this.#context.addEventListener('statechange', () => this.mixMusic(this.#stemGains));
    }
    this.#resume();
  }

  /** A call or another app leaves it suspended or interrupted. If this fails, the next gesture retries. */
  #resume() {
    if (this.#context && this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }
}
