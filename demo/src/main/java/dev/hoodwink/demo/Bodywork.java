package dev.hoodwink.demo;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** Collects a vehicle's faces. What is added later is painted over what was added before. */
final class Bodywork {
  static final Color BLACK = new Color(22, 22, 25);
  static final Color CHROME = new Color(190, 194, 200);
  static final Color LAMP = new Color(255, 252, 235);

  /** The faces of a block that a camera in front can see; the left side mirrors the right. */
  record Block(Face front, Face side, Face top) {}

  /** A level rectangle centred on the vehicle's axis. */
  record Deck(double halfWidth, double y, double front, double back) {
    Deck at(double height) {
      return new Deck(halfWidth, height, front, back);
    }

    /** The deck above this one on a block with sloping walls. */
    Deck tapered(double height, double sides, double atFront, double atBack) {
      return new Deck(halfWidth - sides, height, front + atFront, back - atBack);
    }

    Face face(Color colour) {
      return Face.level(colour, -halfWidth, halfWidth, y, front, back);
    }
  }

  private final List<Face> faces = new ArrayList<>();
  private final double halfWidth;
  private final double length;
  private final Color glass;

  Bodywork(double halfWidth, double length, Dice dice) {
    this.halfWidth = halfWidth;
    this.length = length;
    glass = Dice.colour(dice.between(0.5, 0.62), dice.between(0.2, 0.5), dice.between(0.08, 0.24));
  }

  Face add(Face face) {
    faces.add(face);
    return face;
  }

  /** Adds a face and its twin on the other side. */
  Face pair(Face face) {
    add(face.mirrored());
    return add(face);
  }

  Block block(Deck bottom, Deck top, Color colour) {
    Face low = bottom.face(colour);
    Face high = top.face(colour);
    return new Block(
        add(Face.painted(colour, low.at(0, 0), low.at(1, 0), high.at(1, 0), high.at(0, 0))),
        pair(Face.painted(colour, low.at(1, 0), low.at(1, 1), high.at(1, 1), high.at(1, 0))),
        add(high));
  }

  /** A block whose top edges are bevelled. Its front and side are those below the bevel. */
  Block bevelled(Deck bottom, Deck top, double bevel, Color colour) {
    Block walls = block(bottom, top, colour);
    Block roof = block(top, top.tapered(top.y() + 0.4 * bevel, bevel, bevel, bevel), colour);
    return new Block(walls.front(), walls.side(), roof.top());
  }

  Face window(Face wall, double left, double bottom, double right, double top) {
    return wall.panel(left, bottom, right, top, glass).withGloss(1);
  }

  /** The treads, which show from the front. They go first, since the body hides most of them. */
  void tyres(double radius, double... axles) {
    for (double z : axles) {
      Face tread =
          Face.painted(
              BLACK,
              new Vec(halfWidth - 0.3, 0, z - 0.3 * radius),
              new Vec(halfWidth, 0, z - 0.3 * radius),
              new Vec(halfWidth, radius, z - radius),
              new Vec(halfWidth - 0.3, radius, z - radius));
      pair(tread.withGloss(0));
    }
  }

  void wheels(double radius, double... axles) {
    for (double z : axles) {
      Face square =
          Face.painted(
              BLACK,
              new Vec(halfWidth, 0, z - radius),
              new Vec(halfWidth, 0, z + radius),
              new Vec(halfWidth, 2 * radius, z + radius),
              new Vec(halfWidth, 2 * radius, z - radius));
      pair(square.oval(-0.08, 0, 1.08, 1.1, BLACK).withGloss(0));
      pair(square.oval(0.22, 0.22, 0.78, 0.78, CHROME));
    }
  }

  void mirrors(Vec root, double width, double height, Color colour) {
    Vec out = new Vec(width, 0, 0);
    Vec up = new Vec(0, height, 0.05);
    Face frame = Face.painted(colour, root, root.plus(out), root.plus(out).plus(up), root.plus(up));
    pair(frame.oval(0, 0, 1, 1, colour));
  }

  Vehicle finish(String label, List<Vec> hood) {
    return new Vehicle(label, List.copyOf(faces), hood, halfWidth, length);
  }
}
