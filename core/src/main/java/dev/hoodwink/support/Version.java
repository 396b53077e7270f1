package dev.hoodwink.support;

/** This library's version, which travels with every patch and result. */
public final class Version {
  public static final String CURRENT = Resources.text(Version.class, "version.txt").strip();

  private Version() {}
}
