"""The reader and the chat, as a screen and as a panel beside a game, and the user's own books.

`shelf.Shelf` holds what they share. `page/` sets a book in type; `chat/` shows a conversation.
"""
