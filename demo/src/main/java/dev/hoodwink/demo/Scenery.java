package dev.hoodwink.demo;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Paints everything that stands still: sky, hills, the road and what lines it. */
final class Scenery {
  private static final double NEAR = 8;
  private static final double FAR = 3000;
  private static final double EDGE = Traffic.LANES * Traffic.LANE_WIDTH / 2;
  private static final double VERGE = EDGE + 1.3;
  private static final Color STEEL = new Color(176, 182, 188);

  private final Camera camera;
  private final Light light;
  private final Dice dice;
  private final Painter painter;

  private Scenery(Camera camera, Light light, Dice dice) {
    this.camera = camera;
    this.light = light;
    this.dice = dice;
    painter = new Painter(camera, light);
  }

  static Painter paint(Camera camera, Light light, Dice dice) {
    Scenery scenery = new Scenery(camera, light, dice);
    double leaves = dice.between(0.17, 0.31);
    scenery.sky(leaves);
    scenery.ground(leaves);
    scenery.road();
    scenery.painter.roughen(camera.horizon(), dice);
    scenery.trees(leaves);
    scenery.railsAndLamps();
    return scenery.painter;
  }

  private void sky(double leaves) {
    float horizon = (float) camera.horizon();
    Color blue = Light.mix(light.haze(), new Color(105, 160, 225), light.sunshine());
    int width = Camera.FRAME.width();
    painter.fill(
        new Rectangle2D.Double(0, 0, width, Camera.FRAME.height()),
        new GradientPaint(0, horizon - 70, blue, 0, horizon, light.haze()));
    for (int range = 3; range > 0; range--) {
      double phase = dice.between(0, 100);
      Path2D hills = new Path2D.Double();
      hills.moveTo(0, horizon + 4);
      for (int x = 0; x <= width; x += 4) {
        double swell =
            1.2 + 0.7 * Math.sin(x / 95.0 + phase) + 0.25 * Math.sin(x / 31.0 + 2 * phase);
        hills.lineTo(x, horizon - 4.5 * range * swell);
      }
      hills.lineTo(width, horizon + 4);
      painter.fill(
          hills, light.faded(Dice.colour(leaves + 0.08 * range, 0.45, 0.42), 200 + 220 * range));
    }
  }

  private void ground(double leaves) {
    double saturation = dice.between(0.35, 0.6);
    for (double z = FAR; z > NEAR; z /= 1.06) {
      Color grass = Dice.colour(leaves - 0.02, saturation, dice.between(0.55, 0.57));
      painter.paintUnlit(Face.level(grass, -20 - z, 20 + z, 0, z / 1.1, z));
    }
  }

  private void road() {
    Color asphalt =
        Dice.colour(dice.between(0.55, 0.7), dice.between(0.02, 0.1), dice.between(0.36, 0.6));
    Color marking = new Color(236, 236, 228);
    Color edgeLine = dice.chance(0.5) ? marking : new Color(232, 196, 70);
    strip(Dice.colour(0.11, 0.22, 0.62), 0, 2 * VERGE + 1.6);
    strip(asphalt, 0, 2 * VERGE);
    for (int lane = 0; lane < Traffic.LANES; lane++) {
      for (int wear = 1; wear <= 4; wear++) {
        Color worn = Light.mix(asphalt, Color.BLACK, 0.022 * wear);
        strip(worn, Traffic.middleOf(lane) - 0.8, 1.2 - 0.22 * wear);
        strip(worn, Traffic.middleOf(lane) + 0.8, 1.2 - 0.22 * wear);
      }
    }
    strip(edgeLine, -EDGE, 0.16);
    strip(marking, EDGE, 0.16);
    for (double z = NEAR + dice.between(0, 8); z < 400; z += 8) {
      for (int lane = 1; lane < Traffic.LANES; lane++) {
        double x = Traffic.middleOf(lane) - Traffic.LANE_WIDTH / 2;
        painter.paintUnlit(Face.level(marking, x - 0.07, x + 0.07, 0, z, z + 3));
      }
    }
  }

  /** In pieces, so that each fades by its own distance. */
  private void strip(Color colour, double x, double width) {
    for (double z = FAR; z > NEAR; z /= 1.1) {
      painter.paintUnlit(Face.level(colour, x - width / 2, x + width / 2, 0, z / 1.1, z));
    }
  }

  private void trees(double leaves) {
    double spacing = dice.between(1.008, 1.03);
    for (double z = 600; z > 22; z /= spacing) {
      double x = (dice.chance(0.5) ? 1 : -1) * (VERGE + 4 + z * Math.pow(dice.between(0, 0.75), 2));
      tree(new Vec(x, 0, z), dice.between(1.1, 2.3), leaves + dice.between(-0.04, 0.06));
    }
  }

  private void tree(Vec foot, double radius, double hue) {
    Vec crown = foot.plus(new Vec(0, 1.6 * radius, 0));
    Vec shade = light.shadowOf(crown);
    Face lawn = Face.level(Color.BLACK, -radius, radius, 0, -radius, radius).moved(shade);
    painter.fill(camera.outline(lawn.oval(0, 0, 1, 1, Color.BLACK).corners()), light.shadow());
    painter.paintUnlit(upright(new Color(72, 56, 42), foot, 0.16 * radius, crown.y()));
    int clumps = foot.z() < 150 ? 90 : 16;
    double clump = 2.6 * radius / Math.sqrt(clumps) * camera.focalLength() / foot.z();
    for (int i = 0; i < clumps; i++) {
      double angle = dice.between(0, 2 * Math.PI);
      Vec offset =
          new Vec(Math.cos(angle), Math.sin(angle), 0).times(Math.sqrt(dice.between(0, 1)));
      double lit = 0.36 + 0.16 * offset.dot(light.sun()) + dice.between(-0.05, 0.05);
      Point2D at = camera.project(crown.plus(offset.times(0.9 * radius)));
      painter.fill(
          new Ellipse2D.Double(at.getX() - clump / 2, at.getY() - clump / 2, clump, clump),
          light.faded(Dice.colour(hue, 0.6, lit), foot.z()));
    }
  }

  private void railsAndLamps() {
    for (int post = 100; post > 2; post--) {
      Vec foot = new Vec(VERGE + 0.3, 0, 3 * post);
      Vec low = foot.plus(new Vec(-0.08, 0.42, 0));
      Vec up = new Vec(0, 0.3, 0);
      Vec along = new Vec(0, 0, 3);
      List<Face> faces = new ArrayList<>();
      if (post % 11 == 0) {
        faces.add(upright(STEEL.darker(), foot.plus(new Vec(0.5, 0, 0)), 0.14, 8.5));
        faces.add(upright(STEEL.darker(), foot.plus(new Vec(-0.4, 8.4, 0)), 1.9, 0.14));
      }
      faces.add(upright(STEEL.darker(), foot, 0.12, 0.7));
      faces.add(Face.painted(STEEL, low.plus(along), low, low.plus(up), low.plus(along).plus(up)));
      faces.addAll(faces.stream().map(Face::mirrored).toList());
      painter.castShadow(faces);
      faces.forEach(painter::paintUnlit);
    }
  }

  private static Face upright(Color colour, Vec foot, double width, double height) {
    Vec side = new Vec(width / 2, 0, 0);
    Vec head = foot.plus(new Vec(0, height, 0));
    return Face.painted(
        colour, foot.minus(side), foot.plus(side), head.plus(side), head.minus(side));
  }
}
