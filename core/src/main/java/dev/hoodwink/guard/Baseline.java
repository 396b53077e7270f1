package dev.hoodwink.guard;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ForwardingDetector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import java.util.List;

/** Published defences that filter every frame, for comparison with the {@link Guard}. */
public enum Baseline {
  /** Local Gradients Smoothing (Naseer et al., 2019), with its authors' settings. */
  LGS,
  /** JPEG compression at quality 30. */
  JPEG;

  private static final float JPEG_QUALITY = 0.3f;

  /** The frame as the detector will see it. */
  public Image filter(Image frame) {
    return switch (this) {
      case LGS -> LocalGradientsSmoothing.apply(frame);
      case JPEG -> Images.throughJpeg(frame, JPEG_QUALITY);
    };
  }

  /** The detector behind this filter. Closing the result leaves the detector open. */
  public Detector around(Detector detector) {
    return new ForwardingDetector(detector) {
      @Override
      public List<Detection> detect(Image image) {
        return super.detect(filter(image));
      }

      @Override
      public List<List<Detection>> detectInWindows(List<Image> windows) {
        return super.detectInWindows(windows.stream().map(Baseline.this::filter).toList());
      }
    };
  }
}
