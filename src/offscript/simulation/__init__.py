"""Simulated shoppers, for measuring a catalog's assistant and for training its policy. Needs no PyTorch."""
