package dev.hoodwink.guard;

import java.util.List;

/**
 * Why a label was corrected.
 *
 * @param evidence each kind that spoke against the label, strongest first
 * @param reason the same, for people
 */
public record Alert(List<Evidence> evidence, String reason) {
  public Alert {
    evidence = List.copyOf(evidence);
  }
}
