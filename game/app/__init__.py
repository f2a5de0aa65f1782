"""Builds the program's parts and wires them together."""
