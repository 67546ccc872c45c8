import { expose } from 'comlink';
import { settingOf } from './picture.ts';
import type { Sample } from './sample.ts';
import { SCENES, type Scene } from './scenes.ts';
import type { Baseline, State } from './state.ts';

export type Drawn<Name extends Baseline = Baseline> = { readonly model: Name; readonly scene: Scene<Name> };

async function draw(sample: Sample, state: State): Promise<Drawn> {
  return { model: state.model, scene: await SCENES[state.model](settingOf(sample), state) };
}

export type Baselines = { draw: typeof draw };

expose({ draw });
