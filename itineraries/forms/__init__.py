"""The forms only collect. Whether a decision is legal is for the engine to say."""
