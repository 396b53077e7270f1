package dev.hoodwink.detector.format;

/** What a model file may ask for. All lie well above the largest YOLO models. */
public final class Limits {
  /** Bytes in a weights file. */
  public static final long FILE_BYTES = 2_000_000_000L;

  /** Bytes of text or structure: a cfg, a list of names, a checkpoint's pickle. */
  public static final int DESCRIPTION_BYTES = 16 << 20;

  /** Numbers in all of a network's convolutions; YOLOv5x6 has 141 million. */
  public static final int WEIGHTS = 300_000_000;

  /** Operators in a network. */
  public static final int LAYERS = 20_000;

  /** Modules within modules. */
  public static final int NESTING = 32;

  public static final int CLASSES = 10_000;

  /** Pictures that an export takes at once. */
  public static final int BATCH = 32;

  /** Pixels along a side of the network's input. */
  public static final int INPUT_SIDE = 4096;

  private Limits() {}
}
