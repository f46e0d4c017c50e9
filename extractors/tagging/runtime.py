"""How an exported model is run."""

from pathlib import Path

import onnxruntime

_CPU = "CPUExecutionProvider"
_CUDA = "CUDAExecutionProvider"


def open_model(path: Path, on_gpu: bool = False) -> onnxruntime.InferenceSession:
    """A session on one thread: a build spreads papers, not matrices, over the cores.

    With `on_gpu` it uses CUDA where onnxruntime has it. onnxruntime itself falls back to the
    processor, for one operator or for the whole model.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    providers: list[object] = [_CPU]
    if on_gpu and _CUDA in onnxruntime.get_available_providers():
        # TF32 rounds more coarsely than the processors on which the models were measured.
        providers.insert(0, (_CUDA, {"use_tf32": "0"}))
    return onnxruntime.InferenceSession(path, options, providers=providers)
