from .arena.widget import ArenaWidget as ArenaWidget
from .board.widget import BoardWidget as BoardWidget
from .chart.widget import LiveChart as LiveChart
from .classroom.code import CodeWidget as CodeWidget
from .classroom.dice import DiceWidget as DiceWidget
from .classroom.league import LeagueWidget as LeagueWidget
from .classroom.lesson_dice import class_dice as class_dice
from .classroom.pool import PoolWidget as PoolWidget
from .classroom.views import league as league, projector as projector, real_dice as real_dice
from .desk.widget import DeskWidget as DeskWidget
from .lab.pooled import class_runs as class_runs
from .lab.widget import LabWidget as LabWidget
from .layout import beside as beside, play as play
from .replays import replay as replay
