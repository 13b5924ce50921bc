/** Two things hit when their centres, `dx` and `dy` apart, are closer than the sum of their radii. */
export function circlesHit(dx: number, dy: number, radius: number, otherRadius: number): boolean {
  const reach = radius + otherRadius;
  return dx * dx + dy * dy < reach * reach;
}
