quickswap_need(fmt_FOUND fmt)
