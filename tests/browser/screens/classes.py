"""/teach, and a class as its teacher and as a pupil see it."""

from multilife.puzzles.path import PATH
from multilife.store.queries.boards import STUCK_TRIES
from tests.web.test_pupils import Classroom
from tests.web.test_puzzles import BLOCK, STILL, answer_to

from ..chromium import LAN_HOST
from ..classroom import Computer, teachers_computer
from . import SIDEWAYS, Screen

FEW = [SIDEWAYS[0], (390, 844), (1440, 900)]
PUZZLES = [*list(PATH)[:5], "roadblock"]
NAMES = """Ada Bo Cy Dara Eli Femi Gus Hana Ivo Jo Kai Lena Mo Nia Omar Pia Quinn Rui Sam Sam
Tess Uma Vik Wen Xavi Yara Zoë 李明 Ola""".split()  # noqa: SIM905
LONGEST = "Maximiliana Wollstonecraft-Featherstonehaugh"


def busy_class(server):
    room = Classroom(server, "\n".join([*NAMES, LONGEST]), PUZZLES)
    room.teacher.ask("POST", "/puzzles", **STILL, placements=BLOCK)
    for number, pupil in enumerate(room.sit()[:27]):
        puzzle = PUZZLES[number % len(PUZZLES)]
        answer = answer_to(PATH[puzzle]) if number % 4 else []
        for _ in range(STUCK_TRIES if number % 8 == 0 else 1):
            pupil.tries(puzzle, answer)
        pupil.ask("PUT", f"/puzzles/{puzzle}/board", age=600 * (number % 11 == 10))
    return room


def tour_teacher(server, new_page):
    room = busy_class(server)
    tab = teachers_computer(new_page(), room, LAN_HOST)
    page = tab.page
    tab.sees("30 pupils")
    yield Screen("class", page, sizes=[*FEW, (768, 1024)])
    tab.press("Live wall")
    tab.sees("4 stuck")
    yield Screen("class-wall", page, [tab.button("Hide names"), tab.button("Close")], sizes=FEW)
    page.get_by_role("dialog").get_by_role("button", name="Bo Puzzle 2").click()
    tab.sees("This is their board")
    yield Screen("class-answer", page, [tab.button("Next"), tab.button("Run")], sizes=FEW)
    tab.keys("Escape", "Escape")
    tab.press("Show on the projector")
    yield Screen("class-projector", page, sizes=FEW)
    tab.keys("Escape")
    tab.press("Bo")
    tab.press("Show their code")
    yield Screen("class-pupil", page, sizes=FEW)
    tab.keys("Escape")
    tab.press("Add names")
    page.get_by_label("Paste them").fill("No\tName\n1\tKing, Al\n2\tSam\n3\tRoe, Di")
    tab.sees("Add 2 pupils")
    yield Screen("class-names", page, sizes=FEW)
    tab.keys("Escape")
    tab.press("Cards")
    tab.sees("Cut them out")
    yield Screen("class-cards", page, sizes=FEW)
    tab.open("/teach?pick=first-birth").sees("Keep still")
    yield Screen("teach", page, sizes=FEW)


def tour_pupil(server, new_page):
    room = Classroom(server, puzzles=PUZZLES)
    tab = Computer(new_page(), server).open(f"/class/{room.id}")
    page = tab.page
    tab.asks_for_a_code()
    yield Screen("class-door", page, [tab.button("Go in")], sizes=FEW)
    tab.enter("Your name", LONGEST)
    tab.sees("Write down your code")
    yield Screen("class-new-code", page, sizes=FEW)
    tab.press("I have written it down")
    yield Screen("class-work", page, [tab.button("Leave")], sizes=FEW)
    tab.open_puzzle()
    yield Screen("class-puzzle", page, [tab.button("Leave"), tab.button("Run")])
