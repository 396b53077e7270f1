package dev.hoodwink.detector.catalogue;

import java.net.URI;
import java.util.List;

/** The models that can be named instead of given as files. All are trained on COCO. */
public final class Catalogue {
  private static final String YOLOV5 = "https://github.com/ultralytics/yolov5/releases/download/";
  private static final String YOLOV4 = "https://github.com/AlexeyAB/darknet/releases/download/";
  private static final String YOLOV3_CFG =
      "https://raw.githubusercontent.com/pjreddie/darknet/master/cfg/";
  private static final String YOLOV4_CFG =
      "https://raw.githubusercontent.com/AlexeyAB/darknet/59596d7/cfg/";
  private static final String DARKNET_LICENCE = "YOLO licence (public domain)";

  public static final List<NamedModel> MODELS =
      List.of(
          model(
              "yolov5s",
              "YOLOv5s v6.0, the paper's main model",
              "GPL-3.0",
              file(
                  YOLOV5 + "v6.0/yolov5s.pt",
                  14_698_491,
                  "c3b140f32001a9eec4afa07120b3851eb1b6c2c7c7e7a4303af9eadfacbeb598")),
          model(
              "yolov5n",
              "YOLOv5n v7.0",
              "GPL-3.0",
              file(
                  YOLOV5 + "v7.0/yolov5n.pt",
                  4_062_133,
                  "4f180cf23ba0717ada0badd6c685026d73d48f184d00fc159c2641284b2ac0a3")),
          model(
              "yolov3",
              "YOLOv3",
              DARKNET_LICENCE,
              file(
                  "https://github.com/hank-ai/darknet/releases/download/v2.0/yolov3.weights",
                  248_007_048,
                  "523e4e69e1d015393a1b0a441cef1d9c7659e3eb2d7e15f793f060a21b32f297"),
              file(
                  YOLOV3_CFG + "yolov3.cfg",
                  8342,
                  "22489ea38575dfa36c67a90048e8759576416a79d32dc11e15d2217777b9a953")),
          model(
              "yolov3-tiny",
              "YOLOv3-tiny",
              DARKNET_LICENCE,
              file(
                  "https://data.pjreddie.com/files/yolov3-tiny.weights",
                  35_434_956,
                  "dccea06f59b781ec1234ddf8d1e94b9519a97f4245748a7d4db75d5b7080a42c"),
              file(
                  YOLOV3_CFG + "yolov3-tiny.cfg",
                  1915,
                  "84eb7a675ef87c906019ff5a6e0effe275d175adb75100dcb47f0727917dc2c7")),
          model(
              "yolov4",
              "YOLOv4",
              DARKNET_LICENCE,
              file(
                  YOLOV4 + "darknet_yolo_v3_optimal/yolov4.weights",
                  257_717_640,
                  "e8a4f6c62188738d86dc6898d82724ec0964d0eb9d2ae0f0a9d53d65d108d562"),
              file(
                  YOLOV4_CFG + "yolov4.cfg",
                  12_231,
                  "a6d0f8e5c62cc8378384f75a8159b95fa2964d4162e33351b00ac82e0fc46a34")),
          model(
              "yolov4-tiny",
              "YOLOv4-tiny",
              DARKNET_LICENCE,
              file(
                  YOLOV4 + "darknet_yolo_v4_pre/yolov4-tiny.weights",
                  24_251_276,
                  "cf9fbfd0f6d4869b35762f56100f50ed05268084078805f0e7989efe5bb8ca87"),
              file(
                  YOLOV4_CFG + "yolov4-tiny.cfg",
                  3231,
                  "f858e3724962eedf3ac44e3b6cb3f0c3d9ed067c306bb831f539c578b924c90e")),
          model(
              "yolox_nano",
              "YOLOX-Nano",
              "Apache-2.0",
              file(
                  "https://github.com/Megvii-BaseDetection/YOLOX/releases/download/0.1.1rc0/yolox_nano.onnx",
                  3_659_407,
                  "c789161ed43c8269fcd4e67c67eeeb4e80c622da2eb296a20bc6007bd18a0b7d")),
          model(
              "faster-rcnn",
              "Faster R-CNN R50-FPN of the ONNX model zoo; for scoring only",
              "MIT",
              file(
                  "https://github.com/onnx/models/raw/main/validated/vision/object_detection_segmentation/faster-rcnn/model/FasterRCNN-12.onnx",
                  176_713_194,
                  "789104f5a47f008450a37e02da8a8d3642766ed10d91238312b1532fe72789a6")));

  private Catalogue() {}

  private static NamedModel model(
      String name, String description, String licence, Download... files) {
    return new NamedModel(name, description, licence, List.of(files));
  }

  private static Download file(String address, long bytes, String sha256) {
    return new Download(URI.create(address), bytes, sha256);
  }
}
