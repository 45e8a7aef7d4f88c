rampart_part(etd_rules .)
