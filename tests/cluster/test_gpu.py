import onnxruntime
import pytest
from scholarkg.extractors.pipeline import weights_for
from scholarkg.extractors.software.extractor import SoftwareExtractor
from scholarkg.extractors.tagging.runtime import open_model


@pytest.fixture
def asked(monkeypatch):
    """The providers that each model's session was asked for."""
    asked, session = {}, onnxruntime.InferenceSession

    def noted(path, options, providers):
        asked[path.name] = [each if isinstance(each, str) else each[0] for each in providers]
        return session(path, options, providers=providers)

    monkeypatch.setattr(onnxruntime, "InferenceSession", noted)
    return asked


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_the_tagger_alone_asks_for_cuda_and_loads_where_cuda_does_not_work(asked, monkeypatch):
    available = ["TensorrtExecutionProvider", "CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: available)
    SoftwareExtractor()
    assert asked == {"tagger.onnx": available[1:], "gate.onnx": available[2:]}


def test_no_other_provider_is_taken_for_a_gpu(asked, monkeypatch):
    available = ["AzureExecutionProvider", "CoreMLExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: available)
    open_model(weights_for("software", None) / "gate.onnx", on_gpu=True)
    assert asked == {"gate.onnx": ["CPUExecutionProvider"]}
