package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;

/**
 * One vehicle in one frame that carries a patch.
 *
 * @param frame the index in the whole recording
 * @param track the same for every sighting of one vehicle
 * @param car the clean detection's box
 * @param patch the patch's rectangle in frame pixels, which may reach past the frame's edge
 */
public record Carrier(int frame, int track, Box car, Box patch) {}
