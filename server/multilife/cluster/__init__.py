"""How nodes that share a Redis agree on a room's owner, and talk about the room."""
