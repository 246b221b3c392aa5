INDEX = ""
