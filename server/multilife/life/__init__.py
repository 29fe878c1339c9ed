"""Boards, the four rules and the compiled step. No I/O."""
