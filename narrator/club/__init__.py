"""Running the site: its name and face, who may join, and the host's page."""
