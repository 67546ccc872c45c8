import { evaluate } from '../primitives/index.ts';
import { constantNode, makeNode, type Node, numberOf, type Program, rewrite } from '../program.ts';
import { sameShape, sizeOf } from '../shape.ts';

const unbroadcast = (node: Node): Node => (node.op.kind === 'broadcast' ? node.inputs[0] : node);

/** The input that a node merely repeats, if there is one: as in x * 1, or a reshape to the same shape. */
function repeatedInput({ op, inputs, shape }: Node): Node | undefined {
  const [a, b] = inputs;
  const candidate = (): Node | undefined => {
    if (op.kind === 'transpose') return op.order.every((axis, index) => axis === index) ? a : undefined;
    if (['reshape', 'broadcast', 'slice', 'concat', 'reduce'].includes(op.kind)) return a;
    if (op.kind !== 'map') return undefined;
    if (op.name === 'copy' || ((op.name === 'mul' || op.name === 'div') && numberOf(b) === 1)) return a;
    return op.name === 'mul' && numberOf(a) === 1 ? b : undefined;
  };
  const input = candidate();
  return input && sameShape(input.shape, shape) ? input : undefined;
}

/** Folds arithmetic on single numbers, drops ops that change nothing, and merges duplicates. */
export function simplify(program: Program): Program {
  const ids = new Map<object, number>();
  const idOf = (item: object): number => ids.get(item) ?? (ids.set(item, ids.size).get(item) as number);
  const byContent = new Map<string, Node>();

  function merged(node: Node): Node {
    const { op, shape, inputs } = node;
    const number = numberOf(node);
    const what = op.kind !== 'constant' ? op : number === undefined ? idOf(op.values) : `${number} ${1 / number}`;
    const key = JSON.stringify([what, shape, inputs.map(idOf)]);
    if (!byContent.has(key)) byContent.set(key, node);
    return byContent.get(key) as Node;
  }

  function simplified(node: Node): Node {
    const { op, inputs, shape, origin } = node;
    if (op.kind === 'input' || op.kind === 'constant') return merged(node);

    const constants = inputs.flatMap((x) =>
      x.op.kind === 'constant' ? [{ shape: x.shape, values: x.op.values }] : [],
    );
    if (constants.length === inputs.length && sizeOf(shape) === 1) {
      const dtype = constants.some(({ values }) => values instanceof Float64Array) ? 'float64' : 'float32';
      return merged(constantNode(evaluate(op, constants, dtype), origin));
    }

    // A map broadcasts for itself, and is cheaper done before a broadcast than after it.
    if (op.kind === 'map' && inputs.some((input) => input.op.kind === 'broadcast')) {
      const small = simplified(makeNode(op, inputs.map(unbroadcast), origin));
      return simplified(makeNode({ kind: 'broadcast', shape }, [small], origin));
    }
    if ((op.kind === 'reshape' || op.kind === 'broadcast') && inputs[0].op.kind === op.kind) {
      return simplified(makeNode(op, inputs[0].inputs, origin));
    }
    if (op.kind === 'transpose' && inputs[0].op.kind === 'transpose') {
      const inner = inputs[0].op.order;
      return simplified(makeNode({ ...op, order: op.order.map((axis) => inner[axis]) }, inputs[0].inputs, origin));
    }
    return repeatedInput(node) ?? merged(node);
  }

  return rewrite(program, simplified);
}
