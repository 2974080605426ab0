foreign-record = Partifilen (src) skal ligge på dette websted.
