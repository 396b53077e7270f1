package dev.hoodwink.geometry;

/**
 * One object as far as it has been followed.
 *
 * @param id counts up from 0 in order of first appearance
 * @param sightings the number of frames in which it was seen
 * @param box where it was seen last
 */
public record Track(int id, int firstFrame, int lastFrame, int sightings, Box box) {}
