"""A reranker learnt from true replies against drawn ones, and from ratings where there are any."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from random import Random

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from offscript.language.reading import Vectors
from offscript.responders.reranking.features import FEATURES, Rarity, features
from offscript.responders.reranking.lessons import Lesson, line_ups, pleased, replies_of
from offscript.responders.reranking.reranker import Reranker
from offscript.responders.reranking.weights import Weights, nearness

# Chosen on Topical-Chat's validation files, with benchmarks/reranker.py.
AXES, RIDGE = 256, 3.0
VECTOR_SCALE = 0.3
FOLDS = 5
# A term is listed only if so many conversations have it, so that the file keeps no one's name or address.
LISTED_FROM = 3
FEWEST_RATED = 20
"""On each side of the mean rating."""
# The log odds of pleasing, where nothing is rated.
CERTAIN = 20.0


@dataclass(frozen=True)
class Trial:
    picked: float
    """How often the true reply comes first of ten."""
    auc: float | None
    """The chance that a reply rated above the mean outscores one that is not."""


def train(lessons: Sequence[Lesson]) -> Weights:
    models = [lesson for lesson in lessons if lesson.is_model]
    rarity = _rarity(lessons)
    return Weights(*_shared_space(models), _fit(models, rarity), _appeal(lessons, rarity), rarity)


def trial(reranker: Reranker, lessons: Sequence[Lesson]) -> Trial:
    groups = line_ups([lesson for lesson in lessons if lesson.is_model], Random(0))
    scores = (reranker.rank(group[0].scene, *replies_of(group)) for group in groups)
    picked = sum(bool((one[0] > one[1:]).all()) for one in scores) / max(len(groups), 1)
    rated = pleased(lessons)
    if len({is_high for _, is_high in rated}) < 2:
        return Trial(picked, None)
    own = [reranker.rank(lesson.scene, *replies_of([lesson]))[0] for lesson, _ in rated]
    return Trial(picked, float(roc_auc_score([is_high for _, is_high in rated], own)))


def _rarity(lessons: Sequence[Lesson]) -> Rarity:
    """The inverse document frequency of each term, as a share of the greatest."""
    turns = Counter(term for lesson in lessons for term in lesson.reply.subjects)
    uses = {(lesson.conversation, term) for lesson in lessons for term in lesson.reply.subjects}
    spread = Counter(term for _, term in uses)
    listed = sorted(term for term in turns if spread[term] >= LISTED_FROM)
    return {term: 1 - log(turns[term]) / log(len(lessons) + 1) for term in listed}


def _shared_space(lessons: Sequence[Lesson]) -> tuple[Vectors, Vectors]:
    """Regularised canonical correlation of messages and replies: a bilinear map in closed form."""
    sides = [np.array([one.scene.vector for one in lessons]), np.array([one.vector for one in lessons])]
    means = [side.mean(axis=0) for side in sides]
    messages, replies = (side - mean for side, mean in zip(sides, means, strict=True))
    first, second = _whitening(messages), _whitening(replies)
    left, correlations, right = np.linalg.svd(first.T @ (messages.T @ replies) @ second)
    maps = [(first @ left * correlations)[:, :AXES], (second @ right.T * correlations)[:, :AXES]]
    for_messages, for_replies = (np.vstack([one, -mean @ one]) for one, mean in zip(maps, means, strict=True))
    return for_messages, for_replies


def _whitening(centred: Vectors) -> Vectors:
    spreads, axes = np.linalg.eigh(centred.T @ centred)
    return np.asarray(axes / np.sqrt(spreads + RIDGE), np.float32)


def _fit(lessons: Sequence[Lesson], rarity: Rarity) -> Vectors:
    # Each lesson's nearness comes from a space that has not seen it, or nearness would be trusted too far.
    fold_of = {
        number: place % FOLDS for place, number in enumerate(sorted({one.conversation for one in lessons}))
    }
    spaces = [_shared_space([one for one in lessons if fold_of[one.conversation] != f]) for f in range(FOLDS)]
    rows, labels = [], []
    for group in line_ups(lessons, Random(0)):
        scene, (replies, vectors) = group[0].scene, replies_of(group)
        near = nearness(*spaces[fold_of[group[0].conversation]], scene.vector, vectors)
        rows.append(np.column_stack([features(scene, replies, vectors, rarity), near]))
        labels += [True, *[False] * (len(group) - 1)]
    return _logistic(np.concatenate(rows), labels, FEATURES + 1)


def _appeal(lessons: Sequence[Lesson], rarity: Rarity) -> Vectors:
    rated = pleased(lessons)
    labels = [is_high for _, is_high in rated]
    if min(labels.count(True), labels.count(False)) < FEWEST_RATED:
        return np.array([*[0] * (FEATURES + len(lessons[0].vector)), CERTAIN], np.float32)
    rows = [np.append(features(one.scene, *replies_of([one]), rarity), one.vector) for one, _ in rated]
    return _logistic(np.array(rows), labels, FEATURES)


def _logistic(rows: Vectors, labels: Sequence[bool], standardised: int) -> Vectors:
    """Weights for the rows as they are. The columns after the first so many are those of a unit vector."""
    means, scales = rows.mean(axis=0), rows.std(axis=0) + 0.01
    scales[standardised:] = 1 / VECTOR_SCALE
    model = LogisticRegression(C=0.3, max_iter=500).fit((rows - means) / scales, labels)
    weights = model.coef_[0] / scales
    return np.append(weights, model.intercept_[0] - weights @ means).astype(np.float32)
