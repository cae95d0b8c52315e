"""Reinforcement learning of a catalog's policy from simulated shoppers (Tiwari et al., section 5.3)."""
