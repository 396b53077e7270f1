package dev.hoodwink.demo;

import java.awt.Color;

/**
 * The sun and the sky.
 *
 * @param sun the direction towards it, which is always on the camera's side of the traffic
 * @param sunshine from 0 when overcast to 1
 * @param haze the colour of the horizon, into which far things fade
 */
record Light(Vec sun, double sunshine, Color haze) {
  private static final double VISIBILITY_METRES = 520;

  static Light random(Dice dice) {
    return new Light(
        new Vec(dice.between(-0.9, 0.9), 1, dice.between(-0.6, -0.1)).unit(),
        dice.between(0.25, 1),
        Dice.colour(dice.between(0.54, 0.61), dice.between(0.04, 0.16), dice.between(0.85, 0.97)));
  }

  /** The colour of a point of the face, where the surface has this normal. */
  Color shade(Face face, Vec point, Vec normal, Vec eye) {
    Vec view = eye.minus(point).unit();
    double lit = 0.62 + 0.16 * normal.y() + 0.36 * sunshine * Math.max(0, normal.dot(sun));
    double grazing = Math.pow(1 - Math.max(0, normal.dot(view)), 3);
    double glint = sunshine * Math.pow(Math.max(0, normal.dot(view.plus(sun).unit())), 24);
    double mirrored =
        face.gloss() * (0.04 + 0.16 * Math.max(0, normal.y()) + 0.5 * grazing + 0.22 * glint);
    return faded(mix(mix(Color.BLACK, face.colour(), lit), haze, mirrored), point.z());
  }

  Color faded(Color colour, double distance) {
    return mix(colour, haze, 1 - Math.exp(-Math.max(0, distance - 20) / VISIBILITY_METRES));
  }

  /** Where a point's shadow falls on the ground. */
  Vec shadowOf(Vec point) {
    return point.minus(sun.times(point.y() / sun.y()));
  }

  Color shadow() {
    return new Color(8, 12, 28, (int) (25 + 85 * sunshine));
  }

  static Color mix(Color from, Color to, double share) {
    return new Color(
        mix(from.getRed(), to.getRed(), share),
        mix(from.getGreen(), to.getGreen(), share),
        mix(from.getBlue(), to.getBlue(), share));
  }

  private static int mix(int from, int to, double share) {
    return (int) Math.min(255, from + share * (to - from));
  }
}
