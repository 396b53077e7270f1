package dev.hoodwink.detector.format;

import java.util.List;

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

  private Coco() {}
}
