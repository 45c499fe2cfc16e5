"""The data types that every other folder shares."""
