"""The commands of the File, Edit, View and Help menus."""
