"""What every screen shares: art, type, motion, sound, language, dialogs and background tasks."""
