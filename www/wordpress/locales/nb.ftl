foreign-record = Partifilen (src) må ligge på dette nettstedet.
