"""Köttel-Alarm's farm of felt and painted wood, and its sounds.

`python -m resources.studio.farm` writes them to resources/art/ and resources/sounds/.
"""
