package dev.hoodwink.footage;

/**
 * One picture of a recording.
 *
 * @param index its place in the whole recording, from 0
 */
public record Frame(int index, Image image) {}
