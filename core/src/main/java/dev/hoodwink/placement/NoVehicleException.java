package dev.hoodwink.placement;

import dev.hoodwink.support.BadInputException;

/**
 * No vehicle in the footage can carry a patch. The message says how many were seen, and why not.
 */
public final class NoVehicleException extends BadInputException {
  NoVehicleException(String message) {
    super(message);
  }
}
