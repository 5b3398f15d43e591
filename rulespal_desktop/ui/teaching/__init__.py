"""Show, then let do: the pointing hand and the played lessons that both games use."""
