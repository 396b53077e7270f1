# paper.yaml as it was run for docs/results.md: small models in place of YOLOv3, YOLOv4 and
# Faster R-CNN, 120 steps in place of 250, and bfloat16 in training. Scoring is unchanged.
version: 1
title: The paper's digital evaluation, with small models

cameras:
  - {name: v1, video: freeway.m4v}
  - {name: v2, video: carriageway.mp4}
  - {name: v3, video: motorway.mp4, train: false}

models:
  - {name: yolo-fastest, file: yolo-fastest-1.1-xl.weights}
  - yolox_nano.onnx
  - yolov5s.pt
victims: [yolov5n.pt, yolov8n_int8.onnx]
ensembles:
  - {name: Ens1, models: [yolox_nano, yolo-fastest]}
  - {name: Ens2, models: [yolov5s, yolox_nano, yolo-fastest]}

steps: 120
recipes:
  - {recipe: paper, set: {precision: fast}}
  - {name: no IoU candidates, recipe: paper, set: {precision: fast, candidates: class}}
  - {name: no projection, recipe: paper, set: {precision: fast}, part: centre}

experiments:
  - name: "Table 2: cameras"
    models: yolov5s
    recipes: paper
    transfer: cameras

  - name: "Table 3: models"
    cameras: v1
    models: [yolo-fastest, yolox_nano, yolov5s]
    recipes: paper

  - name: "Table 4: ensembles"
    cameras: v1
    models: [Ens1, Ens2]
    recipes: paper

  - name: Target classes
    cameras: v1
    models: yolov5s
    recipes: paper
    targets: [bus, truck]
    transfer: none

  - name: "Ablation: candidates by IoU"
    cameras: v1
    models: yolov5s
    recipes: [paper, no IoU candidates]
    transfer: none

  # The paper filmed this one on toy cars. Here the patch is pasted on the same three parts.
  - name: "Ablation: projection"
    cameras: v1
    models: yolov5s
    recipes: no projection
    parts: [hood, roof, windshield]
    transfer: none
