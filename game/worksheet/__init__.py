"""Makes pages to print."""
