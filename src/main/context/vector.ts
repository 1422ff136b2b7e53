/** A sparse vector. `stems` are positions in a path's `Lexicon`, in rising order. */
export interface Vector {
  stems: Int32Array;
  weights: Float32Array;
  length: number;
}

/** A sum of vectors, from which one of them can be left out at the cost of its own size alone. */
export interface Sum {
  weights: Float64Array;
  squared: number;
}

export function vectorOf(stems: Int32Array, weights: Float32Array): Vector {
  let squared = 0;
  for (const weight of weights) squared += weight * weight;
  return { stems, weights, length: Math.sqrt(squared) };
}

export function sumOf(vectors: Vector[], size: number): Sum {
  const weights = new Float64Array(size);
  for (const vector of vectors) {
    for (let at = 0; at < vector.stems.length; at++) weights[vector.stems[at]!]! += vector.weights[at]!;
  }
  return { weights, squared: weights.reduce((sum, weight) => sum + weight * weight, 0) };
}

function dotWith({ stems, weights }: Vector, dense: Float64Array): number {
  let dot = 0;
  for (let at = 0; at < stems.length; at++) dot += weights[at]! * dense[stems[at]!]!;
  return dot;
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.stems.length && j < b.stems.length;) {
    if (a.stems[i]! < b.stems[j]!) i++;
    else if (a.stems[i]! > b.stems[j]!) j++;
    else sum += a.weights[i++]! * b.weights[j++]!;
  }
  return sum;
}

const ratio = (dot: number, lengths: number): number => (lengths > 1e-6 ? Math.min(1, Math.max(0, dot / lengths)) : 0);

export const cosine = (a: Vector, b: Vector): number => ratio(dot(a, b), a.length * b.length);

/** The cosine between `vector` and what is left of `sum` without `own`, which is one of its parts. */
export function cosineToRest(vector: Vector, sum: Sum, own: Vector): number {
  const rest = Math.sqrt(Math.max(0, sum.squared - 2 * dotWith(own, sum.weights) + own.length ** 2));
  return ratio(dotWith(vector, sum.weights) - dot(vector, own), vector.length * rest);
}
