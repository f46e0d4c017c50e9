"""Trained networks as ONNX files."""

import warnings
from pathlib import Path

import torch
from torch import Tensor, nn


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
