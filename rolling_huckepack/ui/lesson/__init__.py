"""The controls that lessons are made of. The other half is widgets/lesson/."""
