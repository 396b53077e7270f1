package dev.hoodwink.attack;

import dev.hoodwink.detector.Fit;
import dev.hoodwink.footage.Image;
import dev.hoodwink.placement.Carrier;
import java.util.List;

/**
 * What one training picture is cut from.
 *
 * @param input a whole frame as the network sees it, shared with its other examples
 * @param cars with their boxes in the input's pixels
 */
record Example(Image input, Fit fit, List<Carrier> cars) {}
