"""The real server, as a later release might be: it stores and says things that this one doesn't."""

from typing import Literal

import orjson
from pydantic import TypeAdapter

from multilife.cli import app
from multilife.cluster.messages import FollowerMessage, OwnerMessage
from multilife.cluster.redis import RedisCluster
from multilife.game.commands import Command
from multilife.store import changes
from multilife.store.formats import Progress
from multilife.wire import commands


class Wave(Command):
    type: Literal["wave"] = "wave"


def with_new_fields(value):
    if isinstance(value, dict):
        return {name: with_new_fields(part) for name, part in value.items()} | {"novelty": [1]}
    return [with_new_fields(part) for part in value] if isinstance(value, list) else value


def extended(encode):
    return lambda *arguments: orjson.dumps(with_new_fields(orjson.loads(encode(*arguments))))


def longer_entry(entry, to_json=changes.entry_to_json):
    generation, stepped, edits = to_json(entry)
    return [generation, stepped, [[*edit, "novelty"] for edit in edits], "novelty"]


async def chatter(cluster, room_id, message, tell=RedisCluster.tell_owner):
    unknown = b'{"kind": "novelty"}'
    await tell(cluster, room_id, unknown)
    await cluster._redis.call("PUBLISH", cluster._redis.channel("followers", room_id), unknown)
    return await tell(cluster, room_id, message)


if __name__ == "__main__":
    changes.encode_header, changes.entry_to_json = extended(changes.encode_header), longer_entry
    Progress.encode = lambda progress: orjson.dumps([*progress, "novelty"])
    FollowerMessage.encode = extended(FollowerMessage.encode)
    OwnerMessage.encode = staticmethod(extended(OwnerMessage.encode))
    RedisCluster.tell_owner = chatter
    commands.COMMANDS = TypeAdapter(Wave | commands.COMMANDS._type)
    app()
