"""Models: a maze that changes as it is searched, and answers questions about its cells."""
