"""The controls, colours and dialogs that every tab shares."""
