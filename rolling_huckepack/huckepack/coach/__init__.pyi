from .hints import Hint as Hint, hint as hint
