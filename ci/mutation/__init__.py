"""Mutation testing: ci/mutants."""
