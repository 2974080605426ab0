foreign-record = The game record (src) must be a file on this site.
