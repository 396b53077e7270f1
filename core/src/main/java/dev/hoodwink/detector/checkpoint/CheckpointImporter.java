package dev.hoodwink.detector.checkpoint;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.BoxCoding;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Imported;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Graph;
import dev.hoodwink.support.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads the {@code .pt} files of YOLOv5 and of the Ultralytics package. */
public final class CheckpointImporter {
  /** Ultralytics pads to this even for a network that needs less. */
  private static final int LEAST_STRIDE = 32;

  private final Archive archive;
  private final Wiring wiring = new Wiring();
  private final Blocks blocks;

  private CheckpointImporter(Archive archive) {
    this.archive = archive;
    this.blocks = new Blocks(wiring, new TorchLayers(archive));
  }

  /**
   * Imports the averaged weights of a file saved in mid-training, or else its model.
   *
   * @throws BadInputException with the reason, worded to follow the file's name
   */
  public static Imported read(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
      return new CheckpointImporter(new Archive(zip)).read();
    } catch (ZipException | EOFException e) {
      throw new BadInputException("it is cut short or damaged (" + e.getMessage() + ")", e);
    }
  }

  /** Says what is wrong with a file that is a pickle and no archive: above all, a call for code. */
  public static BadInputException refusalOfPickle(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      InertUnpickler.read(in.readNBytes(Limits.DESCRIPTION_BYTES));
    }
    return new BadInputException(
        "it is a plain pickle or a checkpoint from before PyTorch 1.6; save it again with a later PyTorch, or export it to ONNX");
  }

  private Imported read() {
    Object root = archive.root();
    Map<?, ?> saved = root instanceof Map<?, ?> map ? map : Collections.singletonMap("model", root);
    if (!((saved.get("ema") instanceof Pickled ema ? ema : saved.get("model"))
            instanceof Pickled model)
        || !model.has("_modules")) {
      throw new BadInputException(
          "it is a bare state dict: weights without the network that they belong to; give the checkpoint that training wrote, or an ONNX export");
    }
    require(
        !model.kind().equals("ClassificationModel"), "it is a classifier, not an object detector");
    require(
        model.find("model").orElse(null) instanceof Pickled body
            && body.kind().equals("Sequential")
            && !body.members().isEmpty(),
        "it holds a %s, not a YOLO detector from Ultralytics; if it is a detector, export it to ONNX and give that file",
        model.type());
    Imported imported = layers(model.child("model").members());
    Resizing usual = imported.traits().resizing();
    // The Ultralytics package predicts at the size that it trained at; YOLOv5 does not.
    Size input =
        saved.get("train_args") instanceof Map<?, ?> arguments
                && arguments.get("imgsz") instanceof Integer side
            ? new Size(side, side)
            : usual.input();
    Resizing resizing = new Resizing(usual.mode(), input, Math.max(LEAST_STRIDE, usual.stride()));
    return imported.with(traits -> traits.named(names(model)).resized(resizing));
  }

  private Imported layers(List<Pickled> layers) {
    Pickled head = layers.getLast();
    require(!head.kind().equals("Classify"), "it is a classifier, not an object detector");
    List<Integer> results = new ArrayList<>();
    for (Pickled layer : layers.subList(0, layers.size() - 1)) {
      List<Integer> inputs = inputs(layer, results);
      if (layer.kind().equals("Concat") && layer.integer("d") == 1) {
        results.add(wiring.concat(inputs));
      } else if (inputs.size() == 1) {
        results.add(blocks.apply(layer, inputs.get(0)));
      } else {
        throw TorchLayers.unsupported(layer);
      }
    }
    require(
        List.of("Detect", "v10Detect").contains(head.kind()),
        "its head is %s; only plain detection heads are supported",
        head.type());
    List<Integer> maps = inputs(head, results);
    return head.has("m") ? anchored(head, maps) : anchorFree(head, maps);
  }

  /** A layer's {@code f} counts from the first layer or, if negative, back from itself. */
  private static List<Integer> inputs(Pickled layer, List<Integer> results) {
    List<Integer> inputs = new ArrayList<>();
    for (int from : Pickled.integers(layer.get("f", Object.class))) {
      int index = from < 0 ? results.size() + from : from;
      require(
          index >= -1 && index < results.size(), "a layer reads one that does not come before it");
      inputs.add(index == -1 ? Graph.INPUT : results.get(index));
    }
    return inputs;
  }

  private Imported anchored(Pickled head, List<Integer> maps) {
    float[] anchors = archive.floats(head, "anchors");
    Graph graph = wiring.build(branches(head, "m", maps));
    require(
        !maps.isEmpty() && anchors.length % (2 * maps.size()) == 0,
        "its anchors do not fit its %d detection layers",
        maps.size());
    int each = anchors.length / (2 * maps.size());
    return Imported.of(
        graph,
        Family.YOLOV5,
        head.integer("nc"),
        (level, stride) ->
            IntStream.range(level * each, (level + 1) * each)
                .<BoxCoding>mapToObj(i ->
                    new BoxCoding.Squared(anchors[2 * i] * stride, anchors[2 * i + 1] * stride, 2))
                .toList());
  }

  private Imported anchorFree(Pickled head, List<Integer> maps) {
    boolean endToEnd = head.has("one2one_cv2") && !head.find("_end2end").equals(Optional.of(false));
    String prefix = endToEnd ? "one2one_" : "";
    List<Integer> boxes = branches(head, prefix + "cv2", maps);
    List<Integer> classes = branches(head, prefix + "cv3", maps);
    Graph graph =
        wiring.build(
            IntStream.range(0, maps.size())
                .mapToObj(i -> wiring.concat(List.of(boxes.get(i), classes.get(i))))
                .toList());
    return Imported.of(
        graph,
        endToEnd ? Family.END_TO_END : Family.YOLOV8,
        head.integer("nc"),
        (level, stride) ->
            List.of(new BoxCoding.Distribution(wiring.channels(boxes.get(level)) / 4)));
  }

  private List<Integer> branches(Pickled head, String name, List<Integer> maps) {
    List<Pickled> branches = head.child(name).members();
    require(
        branches.size() == maps.size(),
        "its head has %d branches for %d levels",
        branches.size(),
        maps.size());
    return IntStream.range(0, maps.size())
        .mapToObj(i -> blocks.apply(branches.get(i), maps.get(i)))
        .toList();
  }

  private static List<String> names(Pickled model) {
    Object stored = model.find("names").orElse(List.of());
    List<?> names =
        stored instanceof Map<?, ?> byId
            ? IntStream.range(0, byId.size())
                .mapToObj(
                    id -> byId.containsKey(id) ? byId.get(id) : byId.get(Integer.toString(id)))
                .toList()
            : Pickled.items(stored);
    return names.stream().allMatch(name -> name instanceof String || name instanceof Number)
        ? names.stream().map(String::valueOf).toList()
        : List.of();
  }
}
