"""This package builds the program's parts and wires them together."""
