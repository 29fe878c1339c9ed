"""One reader for each pattern format."""
