package dev.hoodwink.attack;

/** Adam's running means (Kingma and Ba), with AMSGrad's maximum (Reddi et al.). */
@SuppressWarnings("ArrayRecordComponent") // They are updated in place, and stored as they are.
record Adam(float[] mean, float[] square, float[] peak) {
  private static final float SQUARE_DECAY = 0.999f;
  private static final float EPSILON = 1e-8f;

  static Adam of(int length) {
    return new Adam(new float[length], new float[length], new float[length]);
  }

  /** Takes the step of this number, from 1, and keeps the pixels within 0..1. */
  void step(
      float[] pixels, float[] gradient, int step, double rate, double momentum, boolean amsgrad) {
    float decay = (float) momentum;
    float stride = (float) (rate / (1 - Math.pow(decay, step)));
    float bias = (float) (1 - Math.pow(SQUARE_DECAY, step));
    float keep = amsgrad ? 1 : 0;
    for (int i = 0; i < pixels.length; i++) {
      mean[i] = decay * mean[i] + (1 - decay) * gradient[i];
      square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * gradient[i] * gradient[i];
      peak[i] = Math.max(keep * peak[i], square[i]);
      float moved = pixels[i] - stride * mean[i] / ((float) Math.sqrt(peak[i] / bias) + EPSILON);
      pixels[i] = Math.clamp(moved, 0, 1);
    }
  }
}
