"""Makes mazes from a seed. The maze that a seed gives never changes; tests pin it."""
