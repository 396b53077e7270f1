package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.BadInputException;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Single images, to and from files and Java 2D. */
public final class Images {
  private Images() {}

  /**
   * Reads a PNG, JPEG, BMP, TIFF, WebP or PNM file, upright as its EXIF data says. Transparency is
   * dropped, as detectors' own readers drop it.
   *
   * @throws BadInputException if it is missing, damaged or past the size limit
   */
  public static Image read(Path file) {
    try (Decoder decoder = decode(file);
        Converter converter = Converter.forStills()) {
      return converter.convert(decoder, Converter.shownSize(decoder));
    }
  }

  /** A decoder that holds the file's first picture. */
  static Decoder decode(Path file) {
    Decoder decoder = new Decoder(Demuxer.open(file), 1).strict();
    if (!decoder.next() || decoder.sawDamage()) {
      decoder.close();
      throw new BadInputException(
          "cannot read "
              + file
              + ": the image is damaged or cut off, or far past the limit on size");
    }
    return decoder;
  }

  /** Writes a JPEG file if the name ends in .jpg or .jpeg, and otherwise a PNG file. */
  public static void write(Image image, Path file) {
    AtomicFile.write(file, file.toString().matches("(?is).*\\.jpe?g") ? jpeg(image) : png(image));
  }

  public static byte[] png(Image image) {
    return encode(image, "png", 0.6f);
  }

  public static byte[] jpeg(Image image) {
    return encode(image, "jpeg", 0.9f);
  }

  /** The image as it comes back from a JPEG file of this quality, from 0 to 1. */
  public static Image throughJpeg(Image image, float quality) {
    InputStream jpeg = new ByteArrayInputStream(encode(image, "jpeg", quality));
    try {
      return fromBuffered(ImageIO.read(new MemoryCacheImageInputStream(jpeg)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] encode(Image image, String format, float quality) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(toBuffered(image), null, null), settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** The image through a transform, sampled bilinearly, and black where it does not reach. */
  public static Image transformed(Image image, AffineTransform transform, Size size) {
    Image result = Image.filled(size, 0);
    new AffineTransformOp(transform, AffineTransformOp.TYPE_BILINEAR)
        .filter(raster(image), raster(result));
    return result;
  }

  private static WritableRaster raster(Image image) {
    return Raster.createInterleavedRaster(
        new DataBufferByte(image.rgb(), image.rgb().length),
        image.width(),
        image.height(),
        3 * image.width(),
        3,
        new int[] {0, 1, 2},
        null);
  }

  /** A copy that Java 2D can draw on. */
  public static BufferedImage toBuffered(Image image) {
    BufferedImage copy =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_3BYTE_BGR);
    copy.getRaster().setDataElements(0, 0, image.width(), image.height(), image.rgb());
    return copy;
  }

  /** A copy of a Java 2D picture, without its transparency. */
  public static Image fromBuffered(BufferedImage picture) {
    Image image = Image.filled(new Size(picture.getWidth(), picture.getHeight()), 0);
    byte[] rgb = image.rgb();
    if (picture.getType() == BufferedImage.TYPE_3BYTE_BGR) {
      picture.getRaster().getDataElements(0, 0, image.width(), image.height(), rgb);
      return image;
    }
    int[] pixels = picture.getRGB(0, 0, image.width(), image.height(), null, 0, image.width());
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (byte) (pixels[i / 3] >> (16 - 8 * (i % 3)));
    }
    return image;
  }
}
