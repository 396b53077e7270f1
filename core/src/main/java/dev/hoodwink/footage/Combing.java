package dev.hoodwink.footage;

/**
 * Deinterlaces a frame from itself alone, so that it does not depend on which frames were read.
 * Where the two fields interleave like the teeth of a comb, the second is interpolated from the
 * first. Whatever stands still keeps its full resolution.
 */
final class Combing {
  /** How far, in grey levels, a line must stand out from both of its neighbours. */
  private static final int TOOTH = 4;

  private Combing() {}

  static void remove(Image woven, boolean topFieldFirst) {
    byte[] from = woven.rgb().clone();
    byte[] to = woven.rgb();
    int line = woven.offset(0, 1);
    for (int y = topFieldFirst ? 3 : 2; y < woven.height() - 2; y += 2) {
      for (int i = y * line; i < (y + 1) * line; i++) {
        int above = from[i - line] & 0xff;
        int below = from[i + line] & 0xff;
        int here = from[i] & 0xff;
        int twoAbove = from[i - 2 * line] & 0xff;
        int twoBelow = from[i + 2 * line] & 0xff;
        // A thin line that stands still is one tooth; a comb has another beside it.
        int brighter =
            Math.min(here - Math.max(above, below), Math.max(twoAbove - above, twoBelow - below));
        int darker =
            Math.min(Math.min(above, below) - here, Math.max(above - twoAbove, below - twoBelow));
        if (brighter > TOOTH || darker > TOOTH) {
          to[i] = (byte) ((above + below + 1) / 2);
        }
      }
    }
  }
}
