package dev.hoodwink.demo;

import dev.hoodwink.geometry.Box;
import java.awt.geom.Point2D;
import java.util.List;

/**
 * The truth about one vehicle in one frame.
 *
 * @param vehicle the same number in every frame of a scene
 * @param label car, bus or truck
 * @param box round all of it, hidden parts too, clipped to the frame
 * @param visible the share of it that is in the frame and behind no other vehicle
 * @param hood a car's hood: front left, front right, back right and back left as the camera sees
 *     them; empty for buses and trucks
 */
public record Sighting(int vehicle, String label, Box box, double visible, List<Point2D> hood) {}
