foreign-record = Le fichier de partie (src) doit se trouver sur ce site.
