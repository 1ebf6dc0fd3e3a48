// Quiet, bell-like notes, made on the spot so that there is nothing to download.

let audio: AudioContext | undefined;

/** Plays each pitch, in hertz, a moment after the one before. */
export function chime(pitches: Uint16Array): void {
  audio ??= new AudioContext();
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.11;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.05, start, 0.004);
    volume.gain.setTargetAtTime(0, start + 0.02, 0.09);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.8);
  }
}
