"""Cases in, Result out: checks, counterexamples, cost and diagnosis."""
