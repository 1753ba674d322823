/** Half a turn is 180 degrees, or π radians. */
export function toRadians(degrees: number): number {
  return (degrees / 180) * Math.PI;
}

export function toDegrees(radians: number): number {
  return (radians / Math.PI) * 180;
}
