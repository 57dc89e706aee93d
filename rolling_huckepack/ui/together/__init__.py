"""Games across devices. The other half is widgets/together/."""
