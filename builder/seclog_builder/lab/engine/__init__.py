"""Runs a plan in namespaces. Linux only."""
