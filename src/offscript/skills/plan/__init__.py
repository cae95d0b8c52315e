"""The plan skill: a tree of steps, revised at each deviation (Jullien and Marty)."""
