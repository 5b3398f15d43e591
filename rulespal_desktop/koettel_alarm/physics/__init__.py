"""The meadow, the fork and the pieces as bodies. What happens here enters the rules as actions."""
