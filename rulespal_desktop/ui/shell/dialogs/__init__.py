"""The shell's dialogs. All are opened with `open`, never `exec`, so that tasks go on behind them."""
