"""The table helper for people who play the printed games with a laptop on the table.

Its tabs only show. What they mean is decided in `schattenwald.tabletop`, `schattenwald.campaign` and
`koettel_alarm.score_pad`, and kept in the profile.
"""
