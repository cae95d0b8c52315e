"""Which of several fitting replies is the most engaging (RubyStar, section 3.6)."""

from offscript.responders.reranking.reranker import Reranker

__all__ = ["Reranker"]
