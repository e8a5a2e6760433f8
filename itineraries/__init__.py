"""What players decide, and the jobs that close, resolve, publish and settle a day."""
