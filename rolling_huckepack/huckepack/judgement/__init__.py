"""What positions are worth where no solver reaches: a fitted evaluation, and a search through the dice."""
