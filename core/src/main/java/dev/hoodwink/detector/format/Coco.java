package dev.hoodwink.detector.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The classes of the COCO data set, on which nearly all published detectors are trained. */
public final class Coco {
  /** In the order of YOLO's ids. */
  public static final List<String> NAMES =
      List.of(
          """
          person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,\
          stop sign,parking meter,bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,\
          backpack,umbrella,handbag,tie,suitcase,frisbee,skis,snowboard,sports ball,kite,\
          baseball bat,baseball glove,skateboard,surfboard,tennis racket,bottle,wine glass,cup,\
          fork,knife,spoon,bowl,banana,apple,sandwich,orange,broccoli,carrot,hot dog,pizza,donut,\
          cake,chair,couch,potted plant,bed,dining table,toilet,tv,laptop,mouse,remote,keyboard,\
          cell phone,microwave,oven,toaster,sink,refrigerator,book,clock,vase,scissors,teddy bear,\
          hair drier,toothbrush\
          """
              .split(","));

  private static final List<Integer> UNUSED_IDS = List.of(12, 26, 29, 30, 45, 66, 68, 69, 71, 83);

  private Coco() {}

  /** The names for a model with YOLO's 80 classes, or with the data set's own ids from 1 to 90. */
  public static Optional<List<String>> names(int classes) {
    List<String> names = new ArrayList<>(NAMES);
    if (classes > NAMES.size()) {
      UNUSED_IDS.forEach(id -> names.add(id - 1, "unused" + id));
    }
    return Optional.of(names).filter(all -> all.size() == classes);
  }
}
