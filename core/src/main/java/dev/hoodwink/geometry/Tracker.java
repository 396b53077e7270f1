package dev.hoodwink.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Follows boxes from frame to frame by position and velocity alone, so a change of label never
 * breaks a track. It looks only backwards and forgets objects that have gone, so it suits endless
 * streams. Frames may be skipped: time comes from their indices. Not thread-safe.
 */
public final class Tracker {
  /** Two boxes of one frame that overlap this much are one object under two labels. */
  private static final double SAME_OBJECT_IOU = 0.6;

  private static final double MIN_IOU = 0.3;

  /** Boxes are enlarged before they are compared, so that a fast object still meets itself. */
  private static final double REACH = 1.6;

  private static final double PATIENCE_SECONDS = 0.7;

  /** Without a velocity, a longer wait would hand the track to the next vehicle in the lane. */
  private static final double FIRST_PATIENCE_SECONDS = 0.25;

  private static final int MIN_PATIENCE_FRAMES = 3;

  private final double frameRate;
  private final List<Followed> followed = new ArrayList<>();
  private int nextId;

  private record Pairing(Followed object, int box, double iou) {}

  /** The frame rate is that of the whole recording, to which the frames' indices refer. */
  public Tracker(double frameRate) {
    this.frameRate = frameRate;
  }

  /**
   * Takes the next frame's boxes, best first, and returns the track of each in the same order.
   * Boxes that lie on one object share a track. Frame indices must rise from call to call.
   */
  public List<Track> update(int frame, List<Box> boxes) {
    followed.removeIf(object -> frame - object.track.lastFrame() > patience(object));
    int[] leaders = leaders(boxes);
    Map<Integer, Track> tracks = new HashMap<>();
    for (Pairing pairing : pairings(frame, boxes, leaders)) {
      Followed object = pairing.object();
      if (object.track.lastFrame() != frame && !tracks.containsKey(pairing.box())) {
        object.see(frame, boxes.get(pairing.box()));
        tracks.put(pairing.box(), object.track);
      }
    }
    return Arrays.stream(leaders)
        .mapToObj(leader -> tracks.computeIfAbsent(leader, box -> begin(frame, boxes.get(box))))
        .toList();
  }

  /** The ids that may still be returned. Whoever keeps state per track can drop the others. */
  public Set<Integer> liveIds() {
    return followed.stream().map(object -> object.track.id()).collect(Collectors.toSet());
  }

  private Track begin(int frame, Box box) {
    Track track = new Track(nextId++, frame, frame, 1, box);
    followed.add(new Followed(track));
    return track;
  }

  private double patience(Followed object) {
    double seconds = object.track.sightings() == 1 ? FIRST_PATIENCE_SECONDS : PATIENCE_SECONDS;
    return Math.max(MIN_PATIENCE_FRAMES, seconds * frameRate);
  }

  /** For each box, the best box on the same object. */
  private static int[] leaders(List<Box> boxes) {
    int[] leaders = new int[boxes.size()];
    for (int i = 0; i < leaders.length; i++) {
      leaders[i] = i;
      for (int earlier = 0; earlier < i; earlier++) {
        if (leaders[earlier] == earlier
            && boxes.get(earlier).iou(boxes.get(i)) >= SAME_OBJECT_IOU) {
          leaders[i] = earlier;
          break;
        }
      }
    }
    return leaders;
  }

  /** Every plausible pairing of a track and a box, likeliest first. */
  private List<Pairing> pairings(int frame, List<Box> boxes, int[] leaders) {
    List<Pairing> pairings = new ArrayList<>();
    for (Followed object : followed) {
      Box expected = object.expected(frame).stretched(REACH, REACH);
      for (int i = 0; i < leaders.length; i++) {
        double iou = expected.iou(boxes.get(i).stretched(REACH, REACH));
        if (leaders[i] == i && iou >= MIN_IOU) {
          pairings.add(new Pairing(object, i, iou));
        }
      }
    }
    // A track seen a moment ago goes before a lost one that has drifted onto the same object.
    pairings.sort(
        Comparator.comparingDouble(pairing ->
            0.3 * (frame - pairing.object().track.lastFrame()) / frameRate - pairing.iou()));
    return pairings;
  }

  /** A track with its smoothed velocity in pixels a frame. */
  private static final class Followed {
    private Track track;
    private double vx;
    private double vy;

    Followed(Track track) {
      this.track = track;
    }

    Box expected(int frame) {
      int elapsed = frame - track.lastFrame();
      return track.box().moved(vx * elapsed, vy * elapsed);
    }

    void see(int frame, Box box) {
      int elapsed = frame - track.lastFrame();
      double weight = Math.max(1.0 / track.sightings(), elapsed / (elapsed + 3.0));
      vx += weight * ((box.centreX() - track.box().centreX()) / elapsed - vx);
      vy += weight * ((box.centreY() - track.box().centreY()) / elapsed - vy);
      track = new Track(track.id(), track.firstFrame(), frame, track.sightings() + 1, box);
    }
  }
}
