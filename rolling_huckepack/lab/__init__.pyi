from .devices import coin as coin, die as die, spinner as spinner, urn as urn
from .laws import TooLarge as TooLarge
from .measures import best as best, count as count, reaches as reaches
from .model import Model as Model
from .setup import ALL as ALL
