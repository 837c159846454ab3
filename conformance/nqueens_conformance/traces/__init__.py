"""Read, replay and draw traces, which the clause `port-trace` defines. `nqueens show` and `diff` both use them."""
