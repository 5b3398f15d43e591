"""The printed rules: state, actions, events, and `apply`, which leads from one state to the next."""
