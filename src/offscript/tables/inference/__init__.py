"""Whatever a catalog's spec leaves out, worked out from headers, units and values.

Each guess rests on the file and on settled fields alone, never on whether the author or an earlier guess
settled them. That is why a completed spec, loaded again, gives the same table.
"""
