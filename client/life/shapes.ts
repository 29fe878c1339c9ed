export type Cell = [x: number, y: number];
export type Size = { width: number; height: number };
/** It may run over a board's right and bottom edges. */
export type Area = Size & { x: number; y: number };

/** The remainder that is never negative, as a torus needs. */
export function wrap(value: number, size: number) {
  return ((value % size) + size) % size;
}

export function wrapCell([x, y]: Cell, torus: Size): Cell {
  return [wrap(x, torus.width), wrap(y, torus.height)];
}

/** The size of a shape whose least x and y are 0. */
export function extent(shape: readonly Cell[]) {
  return {
    width: Math.max(...shape.map(([x]) => x)) + 1,
    height: Math.max(...shape.map(([, y]) => y)) + 1,
  };
}

/** A quarter turn clockwise. */
export function rotate(shape: readonly Cell[]): Cell[] {
  const { height } = extent(shape);
  return shape.map(([x, y]) => [height - 1 - y, x]);
}

/** Left and right exchanged. */
export function flip(shape: readonly Cell[]): Cell[] {
  const { width } = extent(shape);
  return shape.map(([x, y]) => [width - 1 - x, y]);
}

/** The shape with its middle on a cell. */
export function centreOn(shape: readonly Cell[], centre: Cell): Cell[] {
  const { width, height } = extent(shape);
  return shape.map(([x, y]) => [centre[0] + x - (width >> 1), centre[1] + y - (height >> 1)]);
}

/** The cells after `from` up to and including `to`, each touching the one before. */
export function line(from: Cell, to: Cell): Cell[] {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const length = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length }, (_, step) => [
    from[0] + Math.round((across * (step + 1)) / length),
    from[1] + Math.round((down * (step + 1)) / length),
  ]);
}

/** The area between two corners, which never holds a cell twice. */
export function areaBetween(from: Cell, to: Cell, torus: Size): Area {
  const [x, y] = wrapCell([Math.min(from[0], to[0]), Math.min(from[1], to[1])], torus);
  const width = Math.min(torus.width, Math.abs(to[0] - from[0]) + 1);
  const height = Math.min(torus.height, Math.abs(to[1] - from[1]) + 1);
  return { x, y, width, height };
}

export function overlap(a: Area, b: Area, torus: Size) {
  const [right, down] = wrapCell([b.x - a.x, b.y - a.y], torus);
  return (
    (right < a.width || right + b.width > torus.width) &&
    (down < a.height || down + b.height > torus.height)
  );
}

export function middleOf({ x, y, width, height }: Area): Cell {
  return [x + (width >> 1), y + (height >> 1)];
}
