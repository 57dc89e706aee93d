"""A student who works through a lesson by the intents that a browser would send."""

from rolling_huckepack import lessons, odds
from rolling_huckepack.classroom.answers import Amount, Choice, Outcomes
from rolling_huckepack.huckepack import strategies


def fresh(name):
    return type(lessons.start(name))()


def send(widget, intent, **values):
    answer = widget._answer(intent, values)
    assert answer["ok"], answer["error"]
    return answer["reply"]


def parts(widget):
    """Our own widgets in and below a container."""
    children = getattr(widget, "children", None)
    return [widget] if children is None else [part for child in children for part in parts(child)]


def right_answer(question):
    if isinstance(question, Outcomes):
        return [odds.ROLLS.index(roll) for roll in question.right]
    if isinstance(question, Amount):
        return str(question.right)
    return question.right if isinstance(question, Choice) else sorted(question.right)


def play(match, rolls):
    """Huckepack, in every seat."""
    while len(match.rolls) < rolls:
        game = match.new_game() if match.game.winner else match.game
        game.apply(strategies.threshold(0.5)(game))


def do(lesson, step, widget):
    asked = [question for _heading, question in lesson._asked(step)]
    control = parts(widget)[0]
    match control.view.get("kind"):
        case "prediction":
            send(control, "lock", answers=list(map(right_answer, asked)))
        case "question":
            answer = right_answer(asked[0])
            for mark in answer if isinstance(answer, list) else ():
                send(control, "mark", mark=mark, on=True)
            send(control, "check", answer=answer)
        case "panel":
            for button in control.view["buttons"][:2]:
                send(control, "press", amount=button["amount"])
        case "balance":
            send(control, "dial", dial=2, value=3)
        case "targets":
            for mark in (3, 4):
                send(control, "mark", mark=mark, on=True)
        case "editor":
            send(control, "measure", guess="7")


def work_through(lesson):
    """Shows every step, as Run All does, and then does them in order. Returns the widgets by step."""
    if lesson._two_dice:
        play(lesson.match, 40)  # before there is anything to draw it
    shown = {step: lesson.show(step) for step in lesson.steps}
    for step, widget in shown.items():
        do(lesson, step, widget)
        if step == "play" and lesson._two_dice:
            play(lesson.match, len(lesson.match.rolls) + 2)
    return shown
