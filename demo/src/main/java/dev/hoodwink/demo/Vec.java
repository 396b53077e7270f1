package dev.hoodwink.demo;

/** A place or direction in metres: x to the camera's right, y up, z along the road away from it. */
record Vec(double x, double y, double z) {
  Vec plus(Vec other) {
    return new Vec(x + other.x, y + other.y, z + other.z);
  }

  Vec minus(Vec other) {
    return plus(other.times(-1));
  }

  Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  Vec towards(Vec other, double share) {
    return plus(other.minus(this).times(share));
  }

  double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  Vec unit() {
    return times(1 / Math.sqrt(dot(this)));
  }

  Vec mirrored() {
    return new Vec(-x, y, z);
  }
}
