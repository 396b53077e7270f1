package dev.hoodwink.guard;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The evidence on one vehicle that has claimed a protected class. Old evidence fades, so a verdict
 * is never final: a track may pass to another vehicle, and a bus may come out from behind a tree.
 */
final class Dossier {
  /** The share of a running mean that each new frame takes. */
  private static final double FRESHNESS = 0.3;

  /**
   * Detectors call a clean car a bus now and then, weakly and for a frame or two. Claims are let
   * pass until their squared scores add up to this, unless the vehicle looks patched.
   */
  private static final double INSISTENCE = 0.5;

  private static final double INSISTENCE_SECONDS = 1;

  /** Half a car at the frame's edge is mistaken most often. */
  private static final double CUT_OFF_SHARE = 0.4;

  /** Only these are always larger than a car. A plain van or pickup is rightly called a truck. */
  private static final List<String> ALWAYS_LARGE = List.of("bus", "train");

  private static final double LOOKS_PATCHED = 1;
  private static final double FIRST_PAUSE_SECONDS = 0.1;
  private static final double LONGEST_PAUSE_SECONDS = 2;

  /** A case this far from the threshold can wait for its next look. */
  private static final double CLEAR_MARGIN = 2;

  private static final double CLEAR_PAUSE_SECONDS = 0.6;

  /** A box that has grown or shrunk by this much of its area since the last look gets another. */
  private static final double CHANGED_AREA = 2.5;

  /** A box that covers less than this of its claim shows that the claim's box is inflated. */
  private static final double INFLATED_BELOW = 0.7;

  /** A convicted vehicle must clear itself by this much, so that its label does not flicker. */
  private static final double HYSTERESIS = 1;

  /** Evidence below this is left out of the reason. */
  private static final double WORTH_SAYING = 0.4;

  private static final Size UNIT = new Size(1, 1);

  private final Roles roles;
  private final Size frame;
  private final Map<Evidence, Double> weights = new EnumMap<>(Evidence.class);
  private Claim claim;
  private double now;
  private double insistence;
  private double ratio = 1;

  private double lookedAt;
  private double lookedArea;
  private double pause;
  private @Nullable Box body;
  private @Nullable List<Footprint> weighedPast;
  private boolean convicted;

  Dossier(Roles roles, Size frame, Claim first) {
    this.roles = roles;
    this.frame = frame;
    this.claim = first;
  }

  /** Takes the vehicle's claim in a new frame, at a time in seconds. */
  void open(Claim next, double seconds) {
    double score = next.detection().score();
    insistence =
        insistence * Math.exp(Math.min(0, now - seconds) / INSISTENCE_SECONDS)
            + (next.cutOff() ? CUT_OFF_SHARE : 1) * score * score;
    claim = next;
    now = seconds;
    blend(Evidence.TEXTURE, Weights.texture(next.texture().motley()));
    blend(Evidence.BOTH_LABELS, next.bothLabels() ? Weights.BOTH_LABELS : 0);
  }

  Claim claim() {
    return claim;
  }

  boolean wantsLook() {
    if (!isSuspect()) {
      return false;
    }
    double growth = claim.box().area() / lookedArea;
    boolean clear = Math.abs(total() - Weights.CONVICTION) > CLEAR_MARGIN;
    return !weights.containsKey(Evidence.SECOND_LOOK)
        || Math.max(growth, 1 / growth) > CHANGED_AREA
        || now - lookedAt >= Math.max(pause, clear ? CLEAR_PAUSE_SECONDS : 0);
  }

  void add(SecondLook look) {
    double vote =
        weights.merge(Evidence.SECOND_LOOK, Weights.look(look), (old, fresh) -> (old + fresh) / 2);
    lookedAt = now;
    lookedArea = claim.box().area();
    pause = Math.clamp(2 * pause, FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS);
    Crop within = new Crop(claim.box(), UNIT);
    if (look.body().isPresent() || vote <= 0) {
      body =
          look.body()
              .map(within::fromPicture)
              .filter(share -> vote > 0 && share.area() < INFLATED_BELOW)
              .orElse(null);
    }
    if (body != null && weight(Evidence.SIZE) < 0) {
      weights.remove(Evidence.SIZE); // It was the size of the inflated box.
    }
  }

  /**
   * Weighs the frame's claim, after any look.
   *
   * @param past where the vehicle was last whole under the source's label, if it has had that label
   */
  void judge(SizeMap sizes, Optional<List<Footprint>> past) {
    sizes.compare(Footprint.of(trueBox(claim.box()), frame)).ifPresent(this::weigh);
    if (past.isPresent() && !past.get().equals(weighedPast)) {
      weighedPast = past.get();
      double sizeThen =
          weighedPast.stream()
              .flatMap(footprint -> sizes.compare(footprint).stream())
              .mapToDouble(Weights::size)
              .average()
              .orElse(0);
      weights.put(Evidence.LABEL_CHANGE, Weights.labelChange(sizeThen));
    }
    convicted = isSuspect() && total() > Weights.CONVICTION - (convicted ? HYSTERESIS : 0);
  }

  boolean isConvicted() {
    return convicted;
  }

  /** One of the vehicle's detections under its true label. */
  Detection correct(Detection raw) {
    return new Detection(roles.source(), raw.score(), trueBox(raw.box()));
  }

  Alert alert() {
    List<Evidence> found =
        weights.keySet().stream()
            .filter(kind -> weight(kind) > WORTH_SAYING)
            .sorted(Comparator.comparingDouble(kind -> -weight(kind)))
            .toList();
    return new Alert(found, found.stream().map(this::words).collect(Collectors.joining("; ")));
  }

  /**
   * A vehicle at the frame's edge is at least as large as its box, and perhaps much larger. One
   * behind another may seem smaller than it is, or further away.
   */
  private void weigh(SizeMap.Comparison size) {
    double weight = Weights.size(size);
    if (weight < 0 || !claim.cutOff()) {
      ratio = size.ratio();
      blend(Evidence.SIZE, claim.covered() ? weight / 2 : weight);
    }
  }

  private boolean isSuspect() {
    String label = claim.detection().label();
    return convicted
        || weight(Evidence.TEXTURE) > LOOKS_PATCHED
        || (insistence > INSISTENCE
            && ALWAYS_LARGE.stream().anyMatch(large -> ClassNames.same(large, label)));
  }

  private Box trueBox(Box claimed) {
    return body == null ? claimed : new Crop(claimed, UNIT).toPicture(body).clipped(frame);
  }

  private void blend(Evidence kind, double weight) {
    weights.merge(kind, weight, (old, fresh) -> old + FRESHNESS * (fresh - old));
  }

  private double weight(Evidence kind) {
    return weights.getOrDefault(kind, 0.0);
  }

  private double total() {
    return weights.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private String words(Evidence kind) {
    String source = roles.source();
    return switch (kind) {
      case SIZE -> String.format(Locale.ROOT, "%.1f times the size of a %s here", ratio, source);
      case SECOND_LOOK -> "a " + source + " when masked";
      case TEXTURE -> "textured like a patch";
      case BOTH_LABELS -> "also detected as a " + source;
      case LABEL_CHANGE -> "a " + source + " earlier on its track";
    };
  }
}
