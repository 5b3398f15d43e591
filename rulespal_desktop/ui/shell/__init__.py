"""The window around the screens: the app's loop, the library, menus, settings and profiles."""
