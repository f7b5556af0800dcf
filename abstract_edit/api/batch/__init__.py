"""Edit a folder of photos, or a file of cases, into one output folder that can be run again."""
