class UserError(Exception):
    """Something the user can put right. The text names the cause and a remedy, in plain words."""
