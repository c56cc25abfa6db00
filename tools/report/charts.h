// The report's four plots, as inline SVG. Each needs at least one puzzle of the kind it shows.
#pragma once

#include <string>

#include "store/statistics.h"
#include "tools/report/proportion.h"

namespace gridmill {

std::string solver_chart(const Statistics& statistics);
std::string rating_chart(const Statistics& statistics);
std::string tier_chart(const Statistics& statistics);
std::string technique_chart(const Statistics& statistics);

// "66.2%"
std::string format_share(double share);
// "63.2–69.1"
std::string format_interval(const Proportion& proportion);

}  // namespace gridmill
