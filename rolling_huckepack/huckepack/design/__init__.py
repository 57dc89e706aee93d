"""Making boards, and judging them."""
