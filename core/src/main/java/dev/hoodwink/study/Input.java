package dev.hoodwink.study;

/**
 * A camera or a model, held to its content at the time of planning.
 *
 * @param origin its name and path, which are no part of a run's hash
 */
record Input<T>(T origin, String fingerprint) {}
