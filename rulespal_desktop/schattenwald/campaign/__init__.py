"""The adventure book as data, and a team's way through it.

`loading` reads a folder of TOML files into a `pack.Pack`, whose chapters give the rules their `Setup`.
`progress` and `bonus_page` hold what a team has achieved; each change to them is a pure function.
"""
