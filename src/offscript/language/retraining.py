"""Trains the shipped models again, which is needed after any change to their examples or their code."""

from pathlib import Path

from offscript.language.encoder import open_encoder
from offscript.language.heads import SHIPPED, Heads
from offscript.language.people import People
from offscript.spec.bot import DEFAULT_ENCODER

if __name__ == "__main__":
    encoder = open_encoder(DEFAULT_ENCODER, Path())
    Heads.of_acts(encoder, {}, SHIPPED)
    Heads.of_stances(encoder, {}, SHIPPED)
    Heads.of_concern(encoder, SHIPPED)
    People(encoder, SHIPPED)
