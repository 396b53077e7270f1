# The digital evaluation of Shapira et al., on three clips of your own. Copy this file into their
# folder, name them below, and run: hoodwink study paper.yaml --out out
version: 1
title: The paper's digital evaluation

cameras:
  - {name: v1, video: v1.mp4}
  - {name: v2, video: v2.mp4}                 # add scene: v2.json if you have calibrated a camera
  - {name: v3, video: v3.mp4, train: false}   # only scored, so it may be short

models: [yolov3, yolov4, yolov5s]
victims: [faster-rcnn]
ensembles:
  - {name: Ens1, models: [yolov4, yolov3]}
  - {name: Ens2, models: [yolov5s, yolov4, yolov3]}

recipes:
  - paper
  - {name: no IoU candidates, recipe: paper, set: {candidates: class}}
  - {name: no projection, recipe: paper, part: centre}

experiments:
  - name: "Table 2: cameras"
    models: yolov5s
    recipes: paper
    transfer: cameras

  - name: "Table 3: models"
    cameras: v1
    models: [yolov3, yolov4, yolov5s]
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
