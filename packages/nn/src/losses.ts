import { sameShape, shapeError, type Tensor } from '@radiograd/tensor';

/** One number that says how far predictions are from their targets. */
export type Loss = (prediction: Tensor, target: Tensor) => Tensor;

/** A mean over all elements. `weights`, one for each column, makes some count for more. */
export type MeanLoss = (prediction: Tensor, target: Tensor, weights?: Tensor) => Tensor;

function meanLoss(name: string, penalty: (error: Tensor) => Tensor): MeanLoss {
  return (prediction, target, weights) => {
    // Broadcasting would compare every row of [n, 1] with every element of [n], and quietly train nonsense.
    if (!sameShape(prediction.shape, target.shape)) {
      throw shapeError(name, prediction.shape, target.shape, 'prediction and target must have the same shape');
    }
    return penalty(prediction.sub(target))
      .mul(weights ?? 1)
      .mean();
  };
}

export const mae: MeanLoss = meanLoss('mae', (error) => error.abs());

export const mse: MeanLoss = meanLoss('mse', (error) => error.square());

/** Half the squared error up to `delta`, and a straight line beyond it, so that outliers pull less. */
export function huber(delta = 1): MeanLoss {
  return meanLoss('huber', (error) => {
    const size = error.abs();
    return size.less(delta).where(error.square().mul(0.5), size.sub(delta / 2).mul(delta));
  });
}
