package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;

/**
 * Runs a {@link Graph} until its {@link BackEnd} is closed. It may be used from several threads,
 * each with its own {@link Pass}.
 */
public interface Network {
  /** A pass that only goes forward. */
  Pass infer(Size picture, int batch);

  /** A pass that keeps what {@link Pass#backward} needs. */
  Pass differentiate(Size picture, int batch);
}
