"""Retrains the shipped head for tones, which is needed after any change to its examples or phrases."""

from pathlib import Path

from offscript.knowledge.articles.tones import SHIPPED, Tones
from offscript.language.encoder import open_encoder
from offscript.spec.bot import DEFAULT_ENCODER

if __name__ == "__main__":
    Tones(open_encoder(DEFAULT_ENCODER, Path()), SHIPPED).of("")
