"""The scripts that draw the art and make the sounds. docs/art.md says how to run them."""
