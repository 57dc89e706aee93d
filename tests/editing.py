"""Editing a save as a curious student would."""


def places(data):
    """Every value in nested JSON, as its holder and its key."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])
