package dev.hoodwink.placement;

/** The paper's attack, and the default everywhere: a car is to be reported as a bus. */
public final class StandardClasses {
  public static final String SOURCE = "car";
  public static final String TARGET = "bus";

  private StandardClasses() {}
}
