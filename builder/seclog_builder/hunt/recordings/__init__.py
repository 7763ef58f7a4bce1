"""Reading Windows event logs, in any layout, into one form."""
