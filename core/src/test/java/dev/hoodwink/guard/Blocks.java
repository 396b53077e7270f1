package dev.hoodwink.guard;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A road of coloured blocks, and a forward-only detector that works at any scale: a blue block is a
 * car, a red one a bus, and one with green on it a bus too.
 *
 * @param inflation how much green enlarges a car's box
 */
record Blocks(double inflation) implements Detector {
  static final Size SIZE = new Size(320, 180);
  static final Blocks DETECTOR = new Blocks(1);

  private static final int ROAD = Resizing.PADDING;
  private static final Color[] MOTLEY = {Color.GREEN, Color.MAGENTA, Color.YELLOW};

  /** One vehicle, by the middle of its lower edge and its size over a car's there. */
  record Block(double x, double y, double scale, Color body, boolean motley) {
    static Block car(double x, double y) {
      return new Block(x, y, 1, Color.BLUE, false);
    }

    static Block bus(double x, double y) {
      return new Block(x, y, 1.8, Color.RED, false);
    }

    /** With a patch or an advert. */
    Block decorated() {
      return new Block(x, y, scale, body, true);
    }

    Block scaled(double other) {
      return new Block(x, y, other, body, motley);
    }

    Box box() {
      double side = scale * (10 + y / 5);
      return new Box(x - side / 2, y - side, x + side / 2, y);
    }
  }

  static Stream<Frame> film(int frames, IntFunction<List<Block>> blocks) {
    return IntStream.range(0, frames).mapToObj(i -> new Frame(i, picture(blocks.apply(i))));
  }

  /** Cars that come down three lanes, one after another. */
  static List<Block> traffic(int frame) {
    return IntStream.range(0, 3)
        .mapToObj(lane -> Block.car(60 + 100 * lane, 50 + (4 * frame + 40 * lane) % 120))
        .toList();
  }

  static Image picture(List<Block> blocks) {
    BufferedImage canvas = Images.toBuffered(Image.filled(SIZE, ROAD));
    Graphics2D pen = canvas.createGraphics();
    for (Block block : blocks) {
      Rect body = block.box().rounded();
      pen.setColor(block.body());
      pen.fillRect(body.x(), body.y(), body.width(), body.height());
      Box patch = block.box().stretched(0.66, 0.26);
      for (int i = 0; i < 12 && block.motley(); i++) {
        pen.setColor(MOTLEY[(i + i / 6) % 3]);
        double width = patch.width() / 6;
        double height = patch.height() / 2;
        pen.fill(
            new Rectangle2D.Double(
                patch.x0() + i % 6 * width,
                patch.y0() + Math.floorDiv(i, 6) * height,
                width,
                height));
      }
    }
    return Images.fromBuffered(canvas);
  }

  static Footage record(Path folder, Stream<Frame> frames) {
    frames.forEach(
        frame -> Images.write(frame.image(), folder.resolve((1000 + frame.index()) + ".png")));
    return Footage.open(folder);
  }

  @Override
  public ModelInfo info() {
    return new ModelInfo(
        "blocks",
        "toy",
        "0",
        new ClassNames(List.of("car", "bus", "truck")),
        new Resizing(Resizing.Mode.PAD, new Size(320, 192), 32),
        new Suppression(0.25, 0.45, false, false, false, 300));
  }

  @Override
  public List<Detection> detect(Image image) {
    BitSet done = new BitSet();
    List<Detection> found = new ArrayList<>();
    for (int start = 0; start < image.size().area(); start++) {
      if (!done.get(start) && isPainted(image, start)) {
        found.add(flood(image, start, done));
      }
    }
    return found;
  }

  @Override
  public void close() {}

  private Detection flood(Image image, int start, BitSet done) {
    IntSummaryStatistics across = new IntSummaryStatistics();
    IntSummaryStatistics down = new IntSummaryStatistics();
    int green = 0;
    int redness = 0;
    Deque<Integer> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      int at = open.pop();
      if (at >= 0 && at < image.size().area() && !done.get(at) && isPainted(image, at)) {
        done.set(at);
        across.accept(at % image.width());
        down.accept(at / image.width());
        green += level(image, at, 1) > 200 ? 1 : 0;
        redness += level(image, at, 0) - level(image, at, 2);
        open.addAll(List.of(at - 1, at + 1, at - image.width(), at + image.width()));
      }
    }
    Box box = new Box(across.getMin(), down.getMin(), across.getMax() + 1, down.getMax() + 1);
    if (redness < 0 && green > 0.04 * box.area()) {
      Box grown = box.stretched(inflation, inflation);
      return new Detection("bus", 0.9, grown.moved(0, box.y1() - grown.y1()));
    }
    return new Detection(redness < 0 ? "car" : "bus", 0.9, box);
  }

  private static boolean isPainted(Image image, int at) {
    return Math.abs(level(image, at, 0) - ROAD) + Math.abs(level(image, at, 2) - ROAD) > 40
        || level(image, at, 1) != ROAD;
  }

  private static int level(Image image, int at, int channel) {
    return image.rgb()[3 * at + channel] & 0xff;
  }
}
