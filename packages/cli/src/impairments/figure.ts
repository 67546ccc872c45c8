/** The constellation and spectrum of a recording, before and after its correction. */
import type { Recording } from '@radiograd/core';
import { type BlindEstimate, correctRecording } from '@radiograd/radio/blind';
import { powerSpectrum } from '@radiograd/radio/spectrum';
import type { Figure, Panel, Series } from '@radiograd/report';

const [MOST_PIECES, PIECE_SAMPLES] = [128, 4096];
const MOST_DOTS = 2000;
/** The spectrum shows this far below its peak. */
const DEPTH_DB = 140;

/** Pieces spread evenly over the recording, relative to full scale. */
async function piecesOf(recording: Recording): Promise<Float64Array[]> {
  const length = Math.min(PIECE_SAMPLES, recording.samples);
  const count = Math.min(MOST_PIECES, Math.ceil(recording.samples / length));
  const pieces: Float64Array[] = [];
  for (let piece = 0; piece < count; piece++) {
    const values = new Float64Array(2 * length);
    await recording.read(Math.floor((piece * (recording.samples - length)) / Math.max(1, count - 1)), values);
    pieces.push(values.map((value) => value / recording.fullScale));
  }
  return pieces;
}

function dotsOf(name: string, pieces: readonly Float64Array[]): Series {
  const length = pieces[0].length / 2;
  // An odd step does not keep to one phase of a symbol.
  const step = Math.ceil((pieces.length * length) / MOST_DOTS) | 1;
  const places = Array.from({ length: Math.floor((pieces.length * length) / step) }, (_, dot) => dot * step);
  const rail = (part: number): number[] =>
    places.map((at) => pieces[Math.floor(at / length)][2 * (at % length) + part]);
  return { name, style: 'dots', x: rail(0), y: rail(1) };
}

function spectrumOf(name: string, pieces: readonly Float64Array[], sampleRate: number): Series {
  const spectra = pieces.map((piece) => powerSpectrum(piece, { sampleRateHz: 1, iq: true }));
  const { frequencyHz: cycles } = spectra[0];
  const power = cycles.map((_, bin) => spectra.reduce((sum, { density }) => sum + density[bin], 0));
  const floor = Math.max(...power, Number.MIN_VALUE) * 10 ** (-DEPTH_DB / 10);
  const y = power.map((sum) => 10 * Math.log10(Math.max(sum, floor) / spectra.length / cycles.length));
  return { name, style: 'curve', x: cycles.map((share) => share * sampleRate), y };
}

export async function imbalanceFigure(recording: Recording, estimate: BlindEstimate): Promise<Figure> {
  const versions = new Map([['Before', await piecesOf(recording)]]);
  if (estimate.reliable) versions.set('After', await piecesOf(correctRecording(recording, estimate)));

  const clouds = [...versions].map(([name, pieces]) => dotsOf(name, pieces));
  const reach =
    1.05 * Math.max(...clouds.flatMap(({ x, y }) => [x, y].flatMap((rail) => Array.from(rail, Math.abs)))) || 1;
  const constellations = clouds.map(
    (cloud): Panel => ({
      title: `Constellation ${cloud.name?.toLowerCase()}`,
      x: { label: 'I (of full scale)', range: [-reach, reach] },
      y: { label: 'Q (of full scale)', range: [-reach, reach] },
      square: true,
      series: [cloud],
    }),
  );
  const { sampleRateHz } = recording;
  const spectra = [...versions].map(([name, pieces]) =>
    spectrumOf(name, pieces, sampleRateHz ? sampleRateHz / 1e3 : 1),
  );
  const spectrum: Panel = {
    title: 'Spectrum',
    x: { label: sampleRateHz ? 'Frequency (kHz)' : 'Frequency (cycles a sample)' },
    y: { label: 'Power in a bin (dBFS)' },
    series: spectra,
  };
  const notes = estimate.doubt ? [`Not corrected. ${estimate.doubt}`] : [];
  return { title: `IQ imbalance of ${recording.name}`, panels: [...constellations, spectrum], notes };
}
