package dev.hoodwink.detector.checkpoint;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Op;
import dev.hoodwink.network.Window;
import dev.hoodwink.support.BadInputException;
import java.util.List;

/** PyTorch's own layers as operators. */
final class TorchLayers {
  private final Archive archive;

  TorchLayers(Archive archive) {
    this.archive = archive;
  }

  Op.Conv convolution(Pickled layer) {
    if (!layer.kind().equals("Conv2d")) {
      throw unsupported(layer);
    }
    require(
        layer.find("padding_mode").orElse("zeros").equals("zeros"),
        "it has a convolution that is not padded with zeros");
    float[] weights = archive.floats(layer, "weight");
    int outputs = layer.integer("out_channels");
    require(outputs > 0 && outputs <= weights.length, "a convolution does not fit its weights");
    return new Op.Conv(
        weights,
        layer.has("bias") ? archive.floats(layer, "bias") : new float[outputs],
        window(layer),
        layer.integer("groups"),
        Activation.NONE);
  }

  Op.Conv normalised(Op.Conv conv, Pickled norm) {
    if (!List.of("BatchNorm2d", "SyncBatchNorm").contains(norm.kind())) {
      throw unsupported(norm);
    }
    return conv.normalised(
        archive.floats(norm, "weight"),
        archive.floats(norm, "bias"),
        archive.floats(norm, "running_mean"),
        archive.floats(norm, "running_var"),
        norm.number("eps"));
  }

  static Op maxPool(Pickled layer) {
    require(
        !layer.isTrue("ceil_mode") || layer.square("stride") == 1,
        "it has a MaxPool2d layer with ceil_mode, which is not supported");
    return new Op.MaxPool(window(layer));
  }

  static Op upsample(Pickled layer) {
    String mode = layer.get("mode", String.class);
    require(
        mode.startsWith("nearest"),
        "it has an Upsample layer in mode '%s'; only 'nearest' is supported",
        mode);
    return new Op.Upsample(layer.square("scale_factor"));
  }

  static Activation activation(Pickled layer) {
    return switch (layer.kind()) {
      case "Identity", "Dropout", "Dropout2d" -> Activation.NONE;
      case "SiLU", "MemoryEfficientSwish" -> Activation.of(Activation.Kind.SILU);
      case "ReLU" -> Activation.of(Activation.Kind.RELU);
      case "ReLU6" -> Activation.of(Activation.Kind.RELU6);
      case "LeakyReLU" -> Activation.leaky((float) layer.number("negative_slope"));
      case "Hardswish" -> Activation.of(Activation.Kind.HARD_SWISH);
      case "Mish", "MemoryEfficientMish" -> Activation.of(Activation.Kind.MISH);
      case "Sigmoid" -> Activation.of(Activation.Kind.SIGMOID);
      case "Tanh" -> Activation.of(Activation.Kind.TANH);
      default -> throw unsupported(layer);
    };
  }

  static BadInputException unsupported(Pickled layer) {
    return new BadInputException(
        "it has the layer "
            + layer.type()
            + ", which is not supported; export the model to ONNX and give that file");
  }

  private static Window window(Pickled layer) {
    require(
        layer.square("dilation") == 1,
        "it has a dilated %s layer, which is not supported",
        layer.kind());
    return Window.padded(
        layer.square("kernel_size"), layer.square("stride"), layer.square("padding"));
  }
}
