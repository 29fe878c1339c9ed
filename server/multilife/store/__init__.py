"""One small interface to storage, with SQLite and Redis behind it."""
