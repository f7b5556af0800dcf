"""Edit a photo by intent."""
