"""Read Python source without running it: its syntax, a notebook's cells, and the outline that finds its solver."""
