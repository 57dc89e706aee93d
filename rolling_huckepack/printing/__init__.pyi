from .contents import Grid as Grid, Question as Question, Table as Table, Tally as Tally
from .game_sheets import to_pdf as to_pdf, to_svg as to_svg
from .worksheets import worksheet as worksheet
