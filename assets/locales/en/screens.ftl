title = Lazaret
