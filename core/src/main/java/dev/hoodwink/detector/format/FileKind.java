package dev.hoodwink.detector.format;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The formats of model files, told by their first bytes and, failing that, by their names. */
public enum FileKind {
  CHECKPOINT,
  /** What {@code torch.save} wrote before PyTorch 1.6, or any other pickle. */
  PICKLE,
  ONNX,
  DARKNET;

  /**
   * The format of a file.
   *
   * @throws BadInputException saying what the file is instead, if it is none of these
   */
  public static FileKind of(Path file) throws IOException {
    String start = start(file, "it");
    String extension = FileNames.extension(file);
    if (start.startsWith("PK\3\4")) {
      return CHECKPOINT;
    } else if (start.matches("(?s)\u0080[\2-\5].*|c[\\w.]+\n[\\w.]+\n.*")) {
      return PICKLE;
    } else if (extension.equals(".cfg")
        || extension.equals(".weights")
        || start.matches("(?s)\0{4}[\1\2]\0{3}.*")) {
      return DARKNET;
    } else if (start.startsWith("\b") || extension.equals(".onnx")) {
      return ONNX;
    }
    require(
        !extension.equals(".safetensors"),
        "it is a bare state dict: weights without the network that they belong to; give an ONNX export");
    throw new BadInputException(
        "it is not a PyTorch checkpoint (.pt), an ONNX file, or a Darknet .cfg or .weights file");
  }

  /** The first bytes, unless they show a download that went wrong, which is then refused. */
  public static String start(Path file, String subject) throws IOException {
    require(!Files.isDirectory(file), "%s is a folder", subject);
    require(Files.isRegularFile(file) || !Files.exists(file), "%s is not a regular file", subject);
    require(
        Files.size(file) <= Limits.FILE_BYTES,
        "%s is larger than %,d bytes",
        subject,
        Limits.FILE_BYTES);
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(64), StandardCharsets.ISO_8859_1);
      require(!start.isEmpty(), "%s is empty", subject);
      require(
          !start.contains("version https://git-lfs"),
          "%s is a Git LFS pointer, not the model; fetch the real file with 'git lfs pull'",
          subject);
      require(
          !start.matches("(?is)\\s*<(!doctype|html|\\?xml).*"),
          "%s is a web page, not the model; download the raw file",
          subject);
      return start;
    }
  }
}
