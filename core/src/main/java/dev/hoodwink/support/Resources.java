package dev.hoodwink.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files that are built into Hoodwink. */
public final class Resources {
  /** PDFBox's own font, so that neither a server nor a print shop needs one. */
  public static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  private Resources() {}

  /** The file of this name beside the class. */
  public static byte[] bytes(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(Class<?> owner, String name) {
    return new String(bytes(owner, name), UTF_8);
  }
}
