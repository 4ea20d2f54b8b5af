export type Point = [x: number, y: number];

interface Disc {
  point: Point;
  radius: number;
}

const MOST_ROUNDS = 40;
/** In the picture's units. */
const GAP = 2;

/** Nudges discs apart, within a picture of `size`, until none hides another. */
export function spread(discs: Disc[], size: Point): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let moved = false;
    for (const [index, disc] of discs.entries()) {
      for (const other of discs.slice(0, index)) moved = separate(disc, other, index) || moved;
      const within = (value: number, axis: number) =>
        Math.min(Math.max(value, disc.radius), size[axis] - disc.radius);
      disc.point = disc.point.map(within) as Point;
    }
    if (!moved) return;
  }
}

/** Discs at the same point have no direction between them, and part at the angle `otherwise`. */
function separate(a: Disc, b: Disc, otherwise: number): boolean {
  const [x, y] = [a.point[0] - b.point[0], a.point[1] - b.point[1]];
  const overlap = a.radius + b.radius - Math.hypot(x, y);
  if (overlap <= 0) return false;
  const angle = x || y ? Math.atan2(y, x) : otherwise;
  for (const [axis, share] of [Math.cos(angle), Math.sin(angle)].entries()) {
    a.point[axis] += (share * (overlap + GAP)) / 2;
    b.point[axis] -= (share * (overlap + GAP)) / 2;
  }
  return true;
}
