"""Times Verifold beside alive-tv. scripts/benchmark runs this package."""
