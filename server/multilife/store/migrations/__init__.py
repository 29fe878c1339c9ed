"""The numbered steps from each stored format to the next. docs/storage.md says how to add one.

A released step never changes. It works on plain data, and uses none of the game's classes or
figures, because those move on and the step must still do what it did.
"""
