package dev.hoodwink.demo;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * A synthetic traffic camera. The seed decides the view, the light, the landscape and the traffic.
 * Any thread may use it.
 */
public final class RoadScene {
  /** Points a side of the grid on which a vehicle's visible share is counted. */
  private static final int SAMPLES = 8;

  private final Camera camera;
  private final Painter scenery;
  private final Traffic traffic;

  /**
   * @param seconds how long the traffic lasts
   * @param heavyShare the share of buses and trucks among the vehicles
   */
  public RoadScene(long seed, double seconds, double heavyShare) {
    Dice dice = new Dice(seed);
    camera = Camera.random(dice);
    scenery = Scenery.paint(camera, Light.random(dice), dice.split());
    traffic = new Traffic(dice.split(), seconds, heavyShare);
  }

  /** The 640x360 frame at a time. */
  public Image render(double seconds) {
    Painter painter = scenery.copy();
    List<Traffic.Placed> vehicles = traffic.at(seconds, camera);
    for (Traffic.Placed placed : vehicles) {
      painter.castShadow(placed.faces());
      double half = placed.vehicle().halfWidth();
      for (double spread = 0; spread < 0.3; spread += 0.08) {
        Face under =
            Face.level(
                Color.BLACK, -half - spread, half + spread, 0, -spread, placed.vehicle().length());
        painter.fill(
            camera.outline(under.moved(placed.position()).corners()), new Color(0, 0, 0, 50));
      }
    }
    vehicles.forEach(placed -> placed.faces().forEach(painter::paint));
    return painter.develop();
  }

  /** The vehicles of which anything shows at a time. */
  public List<Sighting> truth(double seconds) {
    List<Traffic.Placed> vehicles = traffic.at(seconds, camera);
    List<Path2D> outlines = vehicles.stream().map(this::outline).toList();
    List<Sighting> sightings = new ArrayList<>();
    for (int i = 0; i < vehicles.size(); i++) {
      Traffic.Placed placed = vehicles.get(i);
      double visible = visibleShare(outlines.get(i), outlines.subList(i + 1, outlines.size()));
      if (visible > 0) {
        Rectangle2D bounds = outlines.get(i).getBounds2D();
        Box box = new Box(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY());
        List<Point2D> hood =
            placed.vehicle().hood().stream()
                .map(placed.position()::plus)
                .map(camera::project)
                .toList();
        sightings.add(
            new Sighting(
                placed.id(), placed.vehicle().label(), box.clipped(Camera.FRAME), visible, hood));
      }
    }
    return sightings;
  }

  private Path2D outline(Traffic.Placed placed) {
    Path2D outline = new Path2D.Double();
    placed.faces().stream()
        .filter(camera::sees)
        .forEach(face -> outline.append(camera.outline(face.corners()), false));
    return outline;
  }

  private static double visibleShare(Path2D outline, List<Path2D> inFront) {
    Rectangle2D bounds = outline.getBounds2D();
    List<Path2D> near = inFront.stream().filter(other -> other.intersects(bounds)).toList();
    Box frame = new Box(0, 0, Camera.FRAME.width(), Camera.FRAME.height());
    int inside = 0;
    int seen = 0;
    for (int row = 0; row < SAMPLES; row++) {
      for (int column = 0; column < SAMPLES; column++) {
        double x = bounds.getX() + bounds.getWidth() * (column + 0.5) / SAMPLES;
        double y = bounds.getY() + bounds.getHeight() * (row + 0.5) / SAMPLES;
        if (outline.contains(x, y)) {
          inside++;
          seen +=
              frame.contains(x, y) && near.stream().noneMatch(other -> other.contains(x, y))
                  ? 1
                  : 0;
        }
      }
    }
    return (double) seen / Math.max(1, inside);
  }
}
