"""A game's past, action by action, under a slider. It is made of ordinary ipywidgets."""

import html

import ipywidgets

from rolling_huckepack import huckepack, rolling_dice
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.ui.arena.log import told
from rolling_huckepack.ui.board.log import narrate, opening
from rolling_huckepack.ui.layout import column


def replay(game: huckepack.Game | rolling_dice.Game) -> ipywidgets.VBox:
    """The game so far, with a slider over its actions. Sliding changes nothing in the game."""
    if not isinstance(game, huckepack.Game | rolling_dice.Game):
        raise ValueError(
            _("A replay needs a game, such as results.replay(0), not {value}.", value=quoted(game))
        )
    past, last = game.copy(), len(game.history)
    slider = ipywidgets.IntSlider(last, 0, last, description=_("Action"), layout={"flex": "1 1 120px"})
    words = ipywidgets.HTML(layout={"min_height": "2.5em"})
    picture = ipywidgets.Image(format="svg+xml", layout={"max_width": "100%", "align_self": "flex-start"})

    def show(_change: object = None) -> None:
        text, svg = _moment(past, slider.value)
        words.value, picture.value = f'<span role="status">{html.escape(text)}</span>', svg.encode()

    def button(sign: str, tooltip: str, by: int) -> ipywidgets.Button:
        made = ipywidgets.Button(description=sign, tooltip=tooltip, layout={"width": "44px", "flex": "none"})
        made.on_click(lambda _button: slider.set_trait("value", slider.value + by))
        return made

    slider.observe(show, "value")
    show()
    controls = [slider, button("−1", _("One action back"), -1), button("+1", _("One action on"), 1)]
    return column(ipywidgets.HBox(controls, layout={"max_width": "600px"}), words, picture)


def _moment(game: huckepack.Game | rolling_dice.Game, actions: int) -> tuple[str, str]:
    """What has just happened after so many actions, and the picture of it."""
    from rolling_huckepack.printing.drawings import svg  # which loads ReportLab

    if isinstance(game, huckepack.Game):
        if not actions:
            return opening(game), svg(game.opening_state)
        event = game.history[actions - 1]
        return _("Turn {n}: {text}", n=event.turn, text=narrate(game, event)), svg(event.after)
    if not actions:
        state = game.history[0].before if game.history else game.state
        return _("{name} begins.", name=state.start), svg(state)
    throw = game.history[actions - 1]
    return told(throw), svg(throw.after, throw.landings)
