package dev.hoodwink.attack;

import dev.hoodwink.patch.Patch;

/**
 * What came of an attack.
 *
 * @param finished false if it was stopped, when the patch is the best one until then
 * @param seconds of optimisation, without finding the vehicles
 * @param cars how many went forward and back through a model
 */
public record Training(Patch patch, boolean finished, double seconds, long cars) {}
