"""Training and evaluation of every model, from a folder of corpora."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Literal

from .errors import ScholarKGError
from .extractors.pipeline import weights_for
from .extractors.scoring import Score

_ROOTED = {"references": "layout", "acknowledgements": "acknowledgements", "urls": "urls"}
"""The extractors that train and evaluate on the whole folder, and a corpus that each needs."""
TASKS = ("software", "linking", *_ROOTED, "organizations")


def train(
    task: str,
    corpus: str | Path,
    out: str | Path,
    *,
    base: str | None = None,
    epochs: int | None = None,
) -> None:
    """Rebuild a task's models into `out`, for use as `models`; software includes linking.

    Raises ScholarKGError if a corpus or the `train` extra is missing.
    """
    _check([task])
    if task == "organizations":
        raise ScholarKGError("organizations are merged by rules: there is nothing to train")
    if (base or epochs) and task != "software":
        raise ScholarKGError("--base and --epochs are for the software tagger only")
    with needing_extra("train"):
        if task in _ROOTED:
            _module(task, "training").train(_holding(corpus, _ROOTED[task]), Path(out, task))
            return
        from .kg.linking import training as linking

        linking.train(software_corpora(corpus), Path(out, "linking"))
        if task == "software":
            from .extractors.software import training as software

            settings = base or software.BASE, epochs or software.EPOCHS
            software.train(software_corpora(corpus), Path(out, task), *settings)


def evaluate(
    corpus: str | Path,
    tasks: Collection[str] = TASKS,
    *,
    models: str | Path | None = None,
    part: Literal["devel", "test"] = "test",
) -> list[Score]:
    """Each measure of the tasks' models. Raises ScholarKGError if a corpus is missing."""
    from .extractors.software import evaluation as software
    from .kg.linking import evaluation as linking
    from .kg.linking.linker import WEIGHTS
    from .kg.parties import evaluation as organizations

    _check(tasks)
    models = Path(models) if models else None
    roots = {task: _holding(corpus, name) for task, name in _ROOTED.items() if task in tasks}
    scores = []
    if "software" in tasks:
        scores += software.evaluate(software_corpora(corpus), models, part)
    if "linking" in tasks:
        weights = weights_for("linking", models, WEIGHTS)
        scores += linking.evaluate(software_corpora(corpus), weights, part)
    for task, root in roots.items():
        scores += _module(task, "evaluation").evaluate(root, weights_for(task, models), part)
    if "organizations" in tasks:
        scores += organizations.evaluate(_holding(corpus, "registries"), part)
    return scores


def software_corpora(corpus: str | Path) -> Path:
    return _holding(corpus, "somesci")


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ScholarKGError(
            f"this needs {error.name}: install scholarkg with its extra, as '.[{extra}]'"
        ) from None


def _module(task: str, name: str) -> ModuleType:
    return import_module(f".extractors.{task}.{name}", __package__)


def _holding(corpus: str | Path, name: str) -> Path:
    """The folder that holds the corpus `name`, whether the user gave it or one next to it."""
    given = Path(corpus).resolve()
    for folder in (given, given / "software", *given.parents[:2]) if given.is_dir() else ():
        if (folder / name).is_dir():
            return folder
    raise ScholarKGError(f"{corpus} holds no corpus named {name}: see docs/training.md")


def _check(tasks: Collection[str]) -> None:
    if unknown := set(tasks) - set(TASKS):
        raise ScholarKGError(f"there is no task {min(unknown)!r}: choose from {', '.join(TASKS)}")
