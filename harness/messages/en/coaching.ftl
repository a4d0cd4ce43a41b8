size-of-input = the size of the input
