/** The three tree models written the slow, plain way: every cut is tried and its squared error summed afresh. */
import { randomStream } from '@radiograd/core';

// An example is { x, y, weight }.
const total = (examples, term) => examples.reduce((sum, example) => sum + example.weight * term(example), 0);
const meanOf = (examples) => total(examples, ({ y }) => y) / total(examples, () => 1);

function squaredError(examples) {
  const mean = meanOf(examples);
  return total(examples, ({ y }) => (y - mean) ** 2);
}

function bestSplit(examples, minLeafRows) {
  const error = squaredError(examples);
  const splits = examples[0].x.flatMap((_, column) => {
    const values = [...new Set(examples.map(({ x }) => x[column]))].sort((a, b) => a - b);
    return values.slice(1).flatMap((value, at) => {
      const threshold = (values[at] + value) / 2;
      const sides = [false, true].map((right) => examples.filter(({ x }) => x[column] > threshold === right));
      if (sides.some((side) => side.length < minLeafRows)) return [];
      return { column, threshold, sides, gain: error - squaredError(sides[0]) - squaredError(sides[1]) };
    });
  });
  return splits.sort((a, b) => b.gain - a.gain)[0];
}

function growTwin(examples, { minLeafRows, maxDepth = Infinity, maxLeaves = Infinity }) {
  const nodeOf = (own, depth) => ({
    depth,
    value: meanOf(own),
    split: depth < maxDepth ? bestSplit(own, minLeafRows) : undefined,
  });
  const root = nodeOf(examples, 0);
  let leaves = [root];
  while (leaves.length < maxLeaves) {
    const [best] = leaves.filter(({ split }) => split).sort((a, b) => b.split.gain - a.split.gain);
    if (!best) break;
    best.children = best.split.sides.map((side) => nodeOf(side, best.depth + 1));
    leaves = [...leaves.filter((leaf) => leaf !== best), ...best.children];
  }
  const walk = (node, x) =>
    node.children ? walk(node.children[+(x[node.split.column] > node.split.threshold)], x) : node.value;
  return (x) => walk(root, x);
}

/** Each example in turn is taken with the chance that leaves the right number taken. */
function draw(examples, share, random) {
  let wanted = Math.round(share * examples.length);
  return examples.filter((_, at) => random.uniform() * (examples.length - at) < wanted && wanted--);
}

/** Each takes the examples, the settings and the seed, and gives a function that predicts one row. */
export const twins = {
  tree: growTwin,

  forest(examples, settings, seed) {
    const trees = Array.from({ length: settings.trees }, (_, tree) => {
      const random = randomStream(seed, 'bootstrap', tree);
      const drawn = examples.map(() => random.integer(examples.length));
      const weighted = examples.map((example, row) => ({ ...example, weight: drawn.filter((r) => r === row).length }));
      return growTwin(
        weighted.filter(({ weight }) => weight > 0),
        settings,
      );
    });
    return (x) => trees.reduce((sum, tree) => sum + tree(x), 0) / trees.length;
  },

  gbrt(examples, settings, seed) {
    const { learningRate, subsample, patience, validationShare } = settings;
    const training = patience ? draw(examples, 1 - validationShare, randomStream(seed, 'validation')) : examples;
    const validation = examples.filter((example) => !training.includes(example));
    const random = randomStream(seed, 'rows');
    const baseline = meanOf(training);
    const trees = [];
    const modelOf = (count) => (x) =>
      trees.slice(0, count).reduce((sum, tree) => sum + learningRate * tree(x), baseline);
    const lossOf = (count) => total(validation, ({ x, y }) => (y - modelOf(count)(x)) ** 2);
    let best = 0;
    while (trees.length < settings.trees && !(trees.length - best >= patience)) {
      const model = modelOf(trees.length);
      const leftOver = draw(training, subsample, random).map(({ x, y }) => ({ x, y: y - model(x), weight: 1 }));
      trees.push(growTwin(leftOver, settings));
      if (!patience || lossOf(trees.length) < lossOf(best)) best = trees.length;
    }
    return modelOf(best);
  },
};
