"""Fuzz campaigns: ci/fuzz."""
