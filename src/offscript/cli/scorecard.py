"""The scores of `offscript evaluate`, for the terminal."""

from collections.abc import Mapping

from rich import box
from rich.table import Column, Table

from offscript.cli.terminal import out, printable
from offscript.evaluation.scores import Retrieval, Scores

MOST_CONFUSIONS = 10


def print_scores(scores: Scores, folds: int | None) -> None:
    """The details first, so that the totals are what stays on the screen."""
    _print_each("Intent", scores.intents)
    _print_each("Entity", scores.entities)
    if wrong := [one for one in scores.confusions if one.label != one.predicted][:MOST_CONFUSIONS]:
        out.print("Confused most often:")
        for one in wrong:
            out.print(printable(f"  {one.count:>4} × {one.label}, taken for {one.predicted}"))
        out.print()
    if scores.suspects:
        out.print("Most likely mislabelled:")
        for suspect in scores.suspects:
            verdict = f"is under {suspect.label}, but reads as {suspect.predicted} ({suspect.confidence:.2f})"
            out.print(printable(f"  {suspect.place}: {suspect.text!r} {verdict}"), soft_wrap=True)
        out.print()

    method = f"in {folds}-fold cross-validation" if folds else "held out"
    out.print(f"{scores.examples:,} examples, {method}. Training took {scores.train_seconds:.1f} s.")
    totals = {
        "Accuracy, with no abstaining": scores.accuracy,
        "In-scope accuracy": scores.in_scope_accuracy,
        "Out-of-scope recall": scores.out_of_scope_recall,
        "Entity F1": scores.entity_f1,
        "Calibration error": scores.calibration_error,
    }
    for name, score in totals.items():
        if score is not None:
            out.print(f"  {name:<30}{score:.3f}")


def _print_each(heading: str, scores: Mapping[str, Retrieval]) -> None:
    figures = (Column(name, justify="right") for name in ("Precision", "Recall", "F1", "Examples"))
    table = Table(Column(heading, overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for name, one in sorted(scores.items(), key=lambda entry: -entry[1].f1):
        table.add_row(
            printable(name), *(f"{x:.3f}" for x in (one.precision, one.recall, one.f1)), f"{one.support:,}"
        )
    if scores:
        out.print(table)
