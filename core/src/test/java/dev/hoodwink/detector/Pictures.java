package dev.hoodwink.detector;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

final class Pictures {
  static Image read(Path p) throws IOException {
    BufferedImage b = ImageIO.read(p.toFile());
    byte[] rgb = new byte[3 * b.getWidth() * b.getHeight()];
    for (int i = 0; i < rgb.length; i++)
      rgb[i] = (byte) (b.getRGB(i / 3 % b.getWidth(), i / 3 / b.getWidth()) >> (16 - 8 * (i % 3)));
    return new Image(new Size(b.getWidth(), b.getHeight()), rgb);
  }
}
