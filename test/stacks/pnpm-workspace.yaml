# A workspace of its own, so that the project's install leaves it out. The layout is npm's, as most applications have.
nodeLinker: hoisted
