"""A room: commands in, frames out. No I/O and no clock."""
