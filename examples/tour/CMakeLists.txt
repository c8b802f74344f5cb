quickswap_need(fmt_FOUND fmt)

quickswap_add_example(tour SOURCES main.cpp LIBRARIES timeline_parts)
