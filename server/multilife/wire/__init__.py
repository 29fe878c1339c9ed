"""Messages and frame encodings. No I/O."""
