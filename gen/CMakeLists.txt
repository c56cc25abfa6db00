gridmill_library(gridmill_gen FOLDERS . USES gridmill_search gridmill_logic fmt::fmt TBB::tbb)
