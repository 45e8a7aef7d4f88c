rampart_part(land_support .)
target_link_libraries(land_support PUBLIC refuge_land)
# A search across a whole land would take seconds without the optimizer.
target_compile_options(land_support PRIVATE -O2)
