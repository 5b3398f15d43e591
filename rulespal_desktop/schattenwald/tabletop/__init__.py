"""Help for a team that plays the printed game: its set-up, and an hourglass that counts the drops."""
