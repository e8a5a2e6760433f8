"""The world: games, cast, Stuff, clues, terrain, day cycles and what each reader knows."""
