"""The reader and the chat, as a screen and as a panel beside a game; the user's own books; the booklet."""
