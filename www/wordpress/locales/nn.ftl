foreign-record = Partifila (src) må liggje på denne nettstaden.
