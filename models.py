"""Training and evaluation of every model, from a folder of corpora."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from .errors import ScholarKGError
from .extractors.pipeline import weights_for
from .extractors.scoring import Score

TASKS = ("software", "linking", "references")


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
    with needing_extra("train"):
        if task == "references":
            from .extractors.references import training as references

            references.train(_holding(corpus, "layout"), Path(out, task))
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
    from .extractors.references import evaluation as references
    from .extractors.software import evaluation as software
    from .kg.linking import evaluation as linking
    from .kg.linking.linker import WEIGHTS

    _check(tasks)
    models = Path(models) if models else None
    root = _holding(corpus, "layout") if "references" in tasks else None
    scores = []
    if "software" in tasks:
        scores += software.evaluate(software_corpora(corpus), models, part)
    if "linking" in tasks:
        weights = weights_for("linking", models, WEIGHTS)
        scores += linking.evaluate(software_corpora(corpus), weights, part)
    if root:
        scores += references.evaluate(root, weights_for("references", models), part)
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
