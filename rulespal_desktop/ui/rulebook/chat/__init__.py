"""The Chat tab: a conversation of questions and quoted passages, and the opt-in search by meaning."""
