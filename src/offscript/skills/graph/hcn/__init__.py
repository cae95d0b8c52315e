"""Hybrid Code Networks, as in Alquist 2.0. `offscript.learn.hcn` trains what is served here with NumPy."""
