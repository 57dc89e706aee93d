"""The teacher's desk. The other half is widgets/desk/."""
