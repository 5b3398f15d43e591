"""What every screen is handed: profiles, preferences, rulebooks, sound, and the way to other screens."""
