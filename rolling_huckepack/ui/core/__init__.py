"""What all widgets share. The other half is widgets/core/."""
