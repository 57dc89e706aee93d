"""The arena of Rolling Dice. The other half is widgets/arena/."""
