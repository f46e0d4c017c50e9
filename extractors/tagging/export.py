"""Trained networks as ONNX files."""

import gzip
import math
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from .network import Network
from .pieces import PIECE_FEATURE_SIZES


def export_network(network: nn.Module, inputs: dict[str, Tensor], path: Path) -> None:
    """Write `network` for `inputs` of any length along their first axis."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # tracing warns of every Python branch that it passes
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            dynamic_axes={name: {0: "length"} for name in inputs},
            opset_version=18,
            dynamo=False,
        )


def export_quantized(network: nn.Module, inputs: dict[str, Tensor], path: Path) -> None:
    """As `export_network`, with the large layers in eight bits."""
    with TemporaryDirectory() as scratch:
        full = Path(scratch, "full.onnx")
        export_network(network, inputs, full)
        # Seven bits of each weight cannot overflow the 16-bit sums of processors without VNNI.
        quantize_dynamic(
            full,
            path,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=_small_layers(full),
        )


def export_tagger(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    """Write the network and the tokenizer that `Tagger` loads."""
    inputs = {
        "ids": torch.arange(8),
        "features": torch.zeros(8, len(PIECE_FEATURE_SIZES), dtype=torch.long),
    }
    network.encoder.set_attn_implementation("eager")
    export_quantized(network, inputs, folder / "tagger.onnx")
    (folder / "tokenizer.json.gz").write_bytes(gzip.compress(tokenizer.to_str().encode(), mtime=0))


def _small_layers(model: Path) -> list[str]:
    """Quantizing these would save nothing and cost precision."""
    graph = onnx.load(model).graph
    large = {weight.name for weight in graph.initializer if math.prod(weight.dims) > 100_000}
    return [node.name for node in graph.node if large.isdisjoint(node.input)]
