package dev.hoodwink.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.StoredFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.NodeList;

/** A patch as an ordinary PNG file, with its provenance as JSON in a text chunk. */
public final class PatchFile {
  private static final StoredFormat<Provenance> FORMAT =
      new StoredFormat<>("hoodwink-patch", 1, Provenance.class);
  private static final String PNG_TREE = "javax_imageio_png_1.0";
  private static final String ENTRY = "iTXtEntry";
  private static final String KEYWORD = "hoodwink";

  private PatchFile() {}

  /**
   * Reads any picture as a patch.
   *
   * @throws BadInputException if it is no picture, or its provenance is broken
   */
  public static Patch read(Path file) {
    Image image = Images.read(file);
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      return new Patch(image, provenance(in, file + "'s provenance"));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** Replaces the file whole or not at all. */
  public static void write(Patch patch, Path file) {
    AtomicFile.write(file, png(patch));
  }

  /** The bytes that {@link #write} stores. */
  public static byte[] png(Patch patch) {
    BufferedImage picture = Images.toBuffered(patch.image());
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      if (patch.provenance().isPresent()) {
        metadata.mergeTree(PNG_TREE, chunk(FORMAT.toJson(patch.provenance().get()).toString()));
      }
      writer.setOutput(out);
      writer.write(new IIOImage(picture, null, metadata));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static IIOMetadataNode chunk(String text) {
    IIOMetadataNode entry = new IIOMetadataNode(ENTRY);
    Map.of(
            "keyword",
            KEYWORD,
            "compressionFlag",
            "FALSE",
            "compressionMethod",
            "0",
            "languageTag",
            "",
            "translatedKeyword",
            "",
            "text",
            text)
        .forEach(entry::setAttribute);
    IIOMetadataNode root = new IIOMetadataNode(PNG_TREE);
    root.appendChild(new IIOMetadataNode("iTXt")).appendChild(entry);
    return root;
  }

  private static @Nullable Provenance provenance(ImageInputStream in, String origin)
      throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    if (!reader.getOriginatingProvider().canDecodeInput(in)) {
      return null;
    }
    reader.setInput(in);
    NodeList entries =
        ((IIOMetadataNode) reader.getImageMetadata(0).getAsTree(PNG_TREE))
            .getElementsByTagName(ENTRY);
    for (int i = 0; i < entries.getLength(); i++) {
      IIOMetadataNode entry = (IIOMetadataNode) entries.item(i);
      if (entry.getAttribute("keyword").equals(KEYWORD)) {
        return FORMAT.fromJson(
            Json.parse(entry.getAttribute("text").getBytes(UTF_8), origin), origin);
      }
    }
    return null;
  }
}
