import re

from multilife.live.ids import ADJECTIVES, NOUNS, new_room_id


def test_room_ids_are_words_and_too_many_to_guess():
    assert re.fullmatch(r"([a-z]+-){4}\d{4}", new_room_id())
    assert (len(set(ADJECTIVES)) * len(set(NOUNS))) ** 2 * 9000 > 2e12
