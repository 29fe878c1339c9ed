"""Room ids that are easy to read aloud, and secrets that are not."""

import re
import secrets

ADJECTIVES = """
able agile airy alert ample azure balmy bold bouncy brave breezy bright brisk busy calm candid
cheery chilly civil classy clean clear clever cloudy cosmic crafty crisp curly dainty dapper daring
deep dizzy dreamy dusty eager early easy elder epic exact fancy fast festive fiery fine firm fluffy
fond frank fresh frosty funny fuzzy gentle giant glad glossy golden grand happy hardy hazy hidden
honest humble icy ideal jolly joyful keen kind large lively lofty loyal lucky lunar magic mellow
merry mighty mild misty modest neat nimble noble open patient plucky polar polite proud quick quiet
rapid rare ready regal robust rosy round royal rustic sandy shiny silent silky silver simple sleepy
smart smooth snowy soft solar steady sturdy sunny swift tall tidy tiny vivid warm wild wise
""".split()  # noqa: SIM905

NOUNS = """
acorn almond anchor apple arrow badger bamboo banjo basil beacon bison bramble breeze bridge brook
button cactus camel candle canoe canyon castle cedar cherry cliff cloud clover cobra comet copper
coral cricket daisy dingo dolphin dragon eagle ember falcon feather fern ferret finch forest fossil
fox garden gecko ginger glacier grape grove hazel hedge heron hippo honey island ivy jaguar jungle
kettle kitten kiwi koala lagoon lake lantern lemon lily lion lizard lobster lotus magpie mango maple
marble meadow melon moon nutmeg oak ocean olive orbit orchid otter owl panda parrot peach pebble
pelican pepper piano pine planet pond pony poppy puffin pumpkin rabbit raven ribbon river robin
rocket salmon sparrow spruce star summit swan tiger tulip turtle valley violet walnut walrus willow
window wolf wombat yak zebra
""".split()  # noqa: SIM905


def new_room_id() -> str:
    """Such as quiet-otter-brave-maple-4821: one of more than two million million."""
    words = [secrets.choice(kind) for kind in (ADJECTIVES, NOUNS, ADJECTIVES, NOUNS)]
    return "-".join([*words, str(1000 + secrets.randbelow(9000))])


def find_room_id(text: str) -> str | None:
    """An id among other text, whatever its case, and whatever stands between its words."""
    words = re.findall(r"[a-z]+|[0-9]+", text.lower())
    for start in range(len(words) - 4):
        *name, number = parts = words[start : start + 5]
        if all(word.isalpha() for word in name) and number.isdigit() and len(number) == 4:
            return "-".join(parts)
    return None


def new_secret() -> str:
    return secrets.token_hex(16)
