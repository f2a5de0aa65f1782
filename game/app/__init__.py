"""Builds the parts and wires them."""
